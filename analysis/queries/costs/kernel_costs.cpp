#include "analysis/queries/costs/kernel_costs.h"

namespace cudalint {
namespace {

/// Of a kernel's time. Less could not be told from noise.
constexpr double shareThatMatters = 0.15;
constexpr int64_t ordinarySize = 1024;
/// For a loop whose length an input or data decides.
constexpr double leastTripsByInput = 32;
constexpr double tripsOfIrregularLoop = 8;
constexpr Int mostUnrolled = 16;

// Cycles of a multiprocessor for one warp, with a pass over the banks as 1.
constexpr double cyclesOfSector = 0.5;
constexpr double cyclesOfArithmetic = 0.25;
/// All multiprocessors queue for the one address.
constexpr double cyclesOfLaneInQueue = 8;

class Estimate {
public:
    Estimate(const KernelRun &kernel, const Scenario &scenario, const Index &block)
        : kernel_(kernel), terms_(kernel.trace.terms), replay_(kernel, scenario, {}, Reach::First) {
        replay_.run(block, [](const Event &, const Lanes &) {});
        for (const Event *event : kernel.launch.events) {
            if (isAccess(*event))
                starts_[{event->region(), event->loop, varyingPartOf(*event)}].insert(constantPartOf(*event));
            if (const auto *operation = event->as<event::WarpOperation>();
                operation && operation->pattern == event::WarpOperation::Pattern::Matrix)
                ofMatrices_.insert(event->site);
            if (!event->is<event::LoopEntry>()) continue;
            replay_.bind(event->loop->iteration, Lanes::uniform(0));
            if (event->loop->reached) replay_.bind(event->loop->reached, Lanes::uniform(1));
            for (const LoopNest::Recurrence &recurrence : event->loop->recurrences)
                replay_.bind(recurrence.symbol, replay_.valueOf(recurrence.first));
        }
    }

    std::optional<AccessCost> costOf(const Event &event) {
        const Lanes active = replay_.valueOf(kernel_.guardOf(event));
        double warps = 0;
        for (size_t thread = 0; thread < replay_.threads(); ++thread)
            if (active.mayHold(thread)) {
                ++warps;
                thread |= lanesPerWarp - 1;
            }
        if (warps == 0) return std::nullopt;
        AccessCost cost{&event, timesOf(event)};
        const Space space = event.region()->space;
        if (space == Space::Local || space == Space::Constant) {
            if (kernel_.differsInBlock(event.target()->offset)) locate(cost, active);
            cost.cycles = event.accesses(event::Access::Mode::Read) ? 0 : cost.times * warps * cyclesOfArithmetic;
            return cost;
        }
        locate(cost, active);
        const auto bytes = static_cast<double>(event.get<event::Access>().bytes->value);
        const double each = cost.times * (space == Space::Shared ? 1 : cyclesOfSector);
        if (cost.addresses.empty()) {
            cost.cycles = each * warps * (space == Space::Shared ? 1 : bytes);
        } else if (event.accesses(event::Access::Mode::Atomic) && isOnOneAddress(cost)) {
            const auto lanes = static_cast<double>(threadsAt(cost));
            cost.cycles = cost.times * lanes * (space == Space::Shared ? 1 : cyclesOfLaneInQueue);
            cost.wasted = cost.cycles * (1 - warps / lanes);
        } else {
            const auto [all, worst] = costOfWarps(cost.addresses, [&](WarpAddresses warp) {
                return space == Space::Shared ? bankPassesOf(warp, cost.width) : sectorsOf(warp, cost.width);
            });
            const double share = each * bytes / static_cast<double>(cost.width);
            cost.request = worst;
            cost.cycles = share * static_cast<double>(all.actual);
            cost.wasted = share * static_cast<double>(std::max<int64_t>(all.actual - all.least, 0));
            // A stride that doubles or halves has other conflicts in each iteration, and only the first is known.
            if (event.target()->offset->has(Opaque)) cost.wasted /= tripsOfIrregularLoop / 2;
        }
        return cost;
    }

private:
    static int64_t constantPartOf(const Event &access) {
        const Term *offset = access.target()->offset;
        return static_cast<int64_t>(offset->op == Op::Sum || offset->op == Op::Constant ? offset->value : 0);
    }
    const Term *varyingPartOf(const Event &access) const {
        return terms_.add(access.target()->offset, -constantPartOf(access));
    }

    double timesOf(const Event &event) {
        double times = 1;
        for (const LoopNest *loop = event.loop; loop && loop != kernel_.event.loop; loop = loop->outer) {
            const Lanes trips = loop->trips ? replay_.valueOf(loop->trips) : Lanes::uniform(0, Unknown);
            const auto isSize = [&](const Term *input) {
                return llvm::none_of(kernel_.launch.block,
                                     [&](const Value &extent) { return restsOn(extent.term, input); });
            };
            const bool followsInput = llvm::any_of(kernel_.scenarios.inputsOf(loop->trips), isSize);
            const double counted =
                trips.isKnown(0) ? static_cast<double>(std::ranges::max(trips.values)) : tripsOfIrregularLoop;
            times *= std::max(counted, followsInput ? leastTripsByInput : 1);
        }
        return times;
    }

    /// The thread's bytes around the access, from where it starts: those of its neighbours in the code, and of a short
    /// loop.
    std::pair<int64_t, int64_t> runAround(const Event &access) {
        const auto bytes = static_cast<int64_t>(access.get<event::Access>().bytes->value);
        const llvm::SmallDenseSet<int64_t> &starts = starts_[{access.region(), access.loop, varyingPartOf(access)}];
        int64_t begin = 0;
        int64_t end = bytes;
        while (starts.contains(constantPartOf(access) + begin - bytes)) begin -= bytes;
        while (starts.contains(constantPartOf(access) + end)) end += bytes;
        for (const LoopNest *loop = access.loop; loop && loop != kernel_.event.loop; loop = loop->outer)
            if (loop->trips && loop->trips->op == Op::Constant && loop->trips->value <= mostUnrolled &&
                terms_.slopeOf(access.target()->offset, loop->iteration)->is(end - begin))
                end = begin + (end - begin) * static_cast<int64_t>(loop->trips->value);
        return {begin, end};
    }

    void locate(AccessCost &cost, const Lanes &active) {
        constexpr int64_t widestShared = 16;
        constexpr int64_t widestGlobal = 32;
        const Event &access = *cost.event;
        const auto bytes = static_cast<int64_t>(access.get<event::Access>().bytes->value);
        const Lanes offset = replay_.valueOf(access.target()->offset);
        const auto [begin, end] = runAround(access);
        cost.width = std::max(bytes, std::min(end - begin, widestGlobal));
        if (access.region()->space == Space::Shared) {
            const auto isAligned = [&](int64_t at) { return (at + begin) % cost.width == 0; };
            cost.width =
                std::max(bytes, static_cast<int64_t>(std::bit_floor<uint64_t>(std::min(end - begin, widestShared))));
            while (cost.width > bytes && !llvm::all_of(offset.values, isAligned)) cost.width /= 2;
        }
        if (access.accesses(event::Access::Mode::Atomic) || access.region()->space == Space::Local) cost.width = bytes;
        const auto isKnown = [](uint16_t doubt) { return doubt == Known; };
        if (ofMatrices_.contains(access.site) || !llvm::all_of(active.doubts, isKnown) ||
            !llvm::all_of(offset.doubts, isKnown))
            return;
        for (size_t thread = 0; thread < replay_.threads(); ++thread)
            cost.addresses.push_back(active.holds(thread) ? std::optional(offset.value(thread) - -begin % cost.width)
                                                          : std::nullopt);
    }

    const KernelRun &kernel_;
    Terms &terms_;
    Replay replay_;
    /// Which lane takes which part of a tile is the hardware's business.
    llvm::DenseSet<const ir::Site *> ofMatrices_;
    /// The constants in which the offsets of like accesses differ.
    llvm::DenseMap<std::tuple<const Region *, const LoopNest *, const Term *>, llvm::SmallDenseSet<int64_t>> starts_;
};

bool isNarrow(const Event &event) {
    constexpr Int widest = 32;
    return isAccess(event) && event.get<event::Access>().bytes->range.within({1, widest});
}

} // namespace

bool KernelCosts::matters(double wasted) const { return wasted > 0 && wasted >= shareThatMatters * cycles; }

int64_t threadsAt(const AccessCost &access) {
    return llvm::count_if(access.addresses, [](const auto &at) { return at.has_value(); });
}

bool isOnOneAddress(const AccessCost &access) {
    return !access.addresses.empty() &&
           llvm::all_equal(llvm::make_filter_range(access.addresses, [](const auto &at) { return at.has_value(); }));
}

std::pair<RequestCost, RequestCost> costOfWarps(WarpAddresses threads,
                                                llvm::function_ref<RequestCost(WarpAddresses)> costOf) {
    RequestCost all;
    RequestCost worst;
    for (; !threads.empty(); threads = threads.drop_front(std::min(lanesPerWarp, threads.size()))) {
        const RequestCost cost = costOf(threads.take_front(lanesPerWarp));
        all = {all.actual + cost.actual, all.least + cost.least};
        if (worst.actual == 0 || cost.actual - cost.least > worst.actual - worst.least) worst = cost;
    }
    return {all, worst};
}

std::optional<KernelCosts> estimateCosts(const KernelRun &kernel) {
    std::optional<Scenario> scenario = kernel.scenarios.make({.all = ordinarySize});
    if (!scenario) scenario = kernel.scenarios.ordinary();
    if (!scenario) return std::nullopt;
    // An imagined grid may be far larger than the data, so that only its first block has work.
    KernelCosts best{*scenario};
    const Index middle = {scenario->grid[0] / 2, scenario->grid[1] / 2, scenario->grid[2] / 2};
    const Events accesses = kernel.select(isNarrow);
    for (const Index &block : {middle, Index{}}) {
        KernelCosts costs{*scenario, block};
        Estimate estimate(kernel, costs.scenario, block);
        for (const Event *event : accesses)
            if (std::optional<AccessCost> cost = estimate.costOf(*event)) {
                costs.cycles += cost->cycles;
                costs.accesses.push_back(std::move(*cost));
            }
        if (costs.cycles > 2 * best.cycles) best = std::move(costs);
    }
    return best;
}

} // namespace cudalint
