#include "checks/check.h"
#include "checks/kernel/certain_faults.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

using event::WarpOperation;
using Pattern = WarpOperation::Pattern;

constexpr std::string_view explanation = R"(
The mask of a shuffle, a vote or `__syncwarp` must name the caller, and each lane that it names must make the call too,
unless it has exited. A shuffle's width is a power of two up to 32, and a value from a lane that takes no part is
undefined.

```cuda
if (lane == 0) n = __popc(__ballot_sync(0xffffffff, p));       // the others never vote

for (int d = 16; d > 0; d /= 2) v += __shfl_down_sync(0xffffffff, v, d);
out[i] = v;                                                    // only lane 0 has the total
```

All lanes must come to a call of `wmma`, and to `mma` and `ldmatrix` in PTX.

Take the mask from `__ballot_sync` before the branch, and use `__shfl_xor_sync` where every lane needs the total. A value
that is shuffled in and thrown away is no finding: it must reach global memory.
)";

constexpr auto lanes = static_cast<int64_t>(lanesPerWarp);

/// The lane that a shuffle reads; nothing if that is outside its segment, so that it keeps its own value.
std::optional<int64_t> sourceOf(Pattern pattern, int64_t lane, int64_t argument, int64_t width) {
    const int64_t first = lane & -width;
    if (pattern == Pattern::FromLane) return first + (argument & (width - 1));
    argument &= lanes - 1;
    const int64_t source = pattern == Pattern::Up     ? lane - argument
                           : pattern == Pattern::Down ? lane + argument
                                                      : lane ^ argument;
    return source < first + width && source >= (pattern == Pattern::Up ? first : 0) ? std::optional(source)
                                                                                    : std::nullopt;
}

/// The shuffles that are steps of a reduction: each takes the result of the one before, and goes half as far.
llvm::DenseSet<const Event *> findReductions(const Events &events) {
    llvm::DenseSet<const Event *> steps;
    llvm::DenseMap<int64_t, Events> byDistance;
    for (const Event *event : events) {
        const auto &step = event->get<WarpOperation>();
        if (step.pattern != Pattern::Down || step.lane->op != Op::Constant) continue;
        const auto distance = static_cast<int64_t>(step.lane->value & (lanes - 1));
        for (const Event *before : byDistance.lookup(2 * distance))
            if (const Term *result = before->get<WarpOperation>().result; result && restsOn(step.operand, result))
                steps.insert_range(Events{before, event});
        byDistance[distance].push_back(event);
    }
    return steps;
}

/// It is the result of a step such as `max(v, shuffled)`, which a lane's own value does not spoil: each lane then holds
/// that of the lanes from itself on.
bool isSuffixResult(const Term *value, const llvm::DenseSet<const Event *> &reductions) {
    const bool isRealStep = value->op == Op::Real && !value->coefficients.empty() &&
                            (value->coefficients[0] == realChoice || value->coefficients[0] >= firstRealFunction);
    const auto isShuffled = [&](const Term *operand) {
        if (operand->op == Op::Real && operand->operands.size() == 1) operand = operand->operands[0];
        return llvm::any_of(reductions,
                            [&](const Event *step) { return step->get<WarpOperation>().result == operand; });
    };
    return (isRealStep || llvm::is_contained({Op::Choice, Op::BitAnd, Op::BitOr}, value->op)) &&
           llvm::any_of(value->operands, isShuffled);
}

class WarpWatch {
public:
    WarpWatch(const Unit &unit, const llvm::DenseSet<const Event *> &reductions, Replay &replay, Sightings &sightings)
        : unit_(unit), reductions_(reductions), replay_(replay), sightings_(sightings) {}

    void run(const Index &block) {
        awaited_.clear();
        replay_.run(block, [&](const Event &event, const Lanes &active) {
            if (!sightings_.empty()) return;
            checkAwaited(event, active);
            const auto *operation = event.as<WarpOperation>();
            if (operation && operation->mask) checkMask(event, active);
            if (operation && operation->result) shuffle(event, active);
            if (isGlobalWrite(event) && event.get<event::Access>().value && !flaws_.empty()) checkStored(event, active);
        });
    }

private:
    /// What a thread did at a warp operation, and to which other.
    struct Act {
        const Event *event = nullptr;
        size_t thread = 0;
        std::optional<size_t> absent;
    };

    void report(const Event &event, Harm harm, std::string message, std::string witness, Note note = {}) {
        if (!sightings_.empty()) return;
        Finding finding = findingInKernel(unit_, event, std::move(message));
        finding.witness = {std::move(witness)};
        if (note.span) finding.notes.push_back(std::move(note));
        finding.causes.push_back(causeOf(event.inLaunch));
        sightings_.push_back({{&replay_.kernel, {&event, nullptr}, Replay::Once | Replay::SeveralThreads},
                              std::move(finding),
                              {.harm = harm, .blocks = {{replay_.block(), replay_.block()}}}});
    }

    std::string nameOf(size_t thread) const { return replay_.nameOfThread(thread, replay_.block()); }

    void checkMask(const Event &event, const Lanes &active) {
        const auto &operation = event.get<WarpOperation>();
        const Lanes &mask = replay_.valueOf(operation.mask);
        for (size_t thread = 0; thread < replay_.threads() && !operation.mask->has(Data); ++thread) {
            if (!active.holds(thread) || !mask.isKnown(thread)) continue;
            const auto named = static_cast<uint32_t>(mask.value(thread));
            if ((named >> thread % lanesPerWarp & 1) == 0)
                return report(
                    event, Harm::Divergence, "the mask leaves out a lane that makes this call",
                    phrase("{0} is lane {1}, and the mask is {2:x8}", nameOf(thread), thread % lanesPerWarp, named));
            const size_t first = thread - thread % lanesPerWarp;
            for (size_t other = first; active.size() > 1 && other < std::min(first + lanesPerWarp, replay_.threads());
                 ++other)
                if ((named >> (other - first) & 1) != 0 && !active.mayHold(other) && !arrivedLate_.contains(other))
                    awaited_.try_emplace(other, Act{&event, thread});
        }
        arrivedLate_.clear();
    }

    /// A lane may make the same call in another branch, or exit. Anything else that it does leaves the others waiting.
    void checkAwaited(const Event &event, const Lanes &active) {
        for (auto entry = awaited_.begin(); entry != awaited_.end();) {
            const auto &[thread, act] = *entry;
            if (event.is<WarpOperation>() && active.mayHold(thread)) {
                for (size_t other = thread - thread % lanesPerWarp; other / lanesPerWarp == thread / lanesPerWarp;
                     ++other)
                    arrivedLate_.insert(other);
                entry = awaited_.erase(entry);
                continue;
            }
            if (!event.is<WarpOperation>() && active.holds(thread) && !hasLaterWarpOperation(event, *act.event))
                return report(
                    *act.event, Harm::Divergence,
                    act.event->get<WarpOperation>().pattern == Pattern::Matrix
                        ? "only some lanes of a warp come to this operation on matrices"
                        : "the mask names lanes that do not make this call",
                    phrase("{0} waits for {1}, which goes on", nameOf(act.thread), replay_.nameOfThread(thread)),
                    {placeOf(unit_, event), "the other thread gets here"});
            ++entry;
        }
    }

    /// In a branch that excludes the first one's.
    bool hasLaterWarpOperation(const Event &now, const Event &waiting) const {
        return llvm::any_of(replay_.kernel.launch.events, [&](const Event *later) {
            return later->is<WarpOperation>() && later->order > now.order &&
                   replay_.kernel.trace.terms.decide(waiting.guard, later->guard) == false;
        });
    }

    void shuffle(const Event &event, const Lanes &active) {
        const auto &operation = event.get<WarpOperation>();
        const Lanes &operand = replay_.valueOf(operation.operand);
        const Lanes &argument = replay_.valueOf(operation.lane);
        const Lanes &width = replay_.valueOf(operation.width);
        Lanes result = Lanes::apart(replay_.threads());
        for (size_t thread = 0; thread < replay_.threads(); ++thread) {
            result.doubts[thread] = Mixed;
            if (!active.holds(thread) || !argument.isKnown(thread) || !width.isKnown(thread)) continue;
            if (width.value(thread) > lanes || !std::has_single_bit(static_cast<uint64_t>(width.value(thread))))
                return report(event, Harm::Other, "the width of a shuffle must be a power of two up to 32",
                              phrase("the width is {0}", width.value(thread)));
            const auto lane = static_cast<int64_t>(thread % lanesPerWarp);
            const std::optional<int64_t> source =
                sourceOf(operation.pattern, lane, argument.value(thread), width.value(thread));
            const size_t from = thread - lane + source.value_or(lane);
            const bool isAbsent = from >= replay_.threads() || !active.mayHold(from);
            if ((isAbsent || (!source && reductions_.contains(&event))) && flaws_.size() + FirstFlaw < UINT16_MAX) {
                result.doubts[thread] = static_cast<uint16_t>(FirstFlaw + flaws_.size());
                flaws_.push_back({&event, thread, isAbsent ? std::optional(from) : std::nullopt});
            } else if (!isAbsent) {
                result.doubts[thread] = std::max<uint16_t>(operand.doubt(from), Mixed);
            }
        }
        result.compress();
        replay_.bind(operation.result, std::move(result));
    }

    void checkStored(const Event &store, const Lanes &active) {
        const Lanes &value = replay_.valueOf(store.get<event::Access>().value);
        for (size_t thread = 0; thread < replay_.threads(); ++thread) {
            if (!active.holds(thread) || value.doubt(thread) < FirstFlaw) continue;
            const Act &flaw = flaws_[value.doubt(thread) - FirstFlaw];
            if (!flaw.absent && replay_.valueOf(store.target()->offset).size() > 1 &&
                isSuffixResult(store.get<event::Access>().value, reductions_))
                return;
            const Note stored{placeOf(unit_, store), "the result is stored here"};
            if (flaw.absent)
                return report(*flaw.event, Harm::Garbage, "this shuffle takes a value from a lane that takes no part",
                              phrase("{0} reads lane {1}, and {2} stores what comes of it", nameOf(flaw.thread),
                                     *flaw.absent % lanesPerWarp, replay_.nameOfThread(thread)),
                              stored);
            return report(
                *flaw.event, Harm::Other, "the result of shuffling down is whole in the first lane only",
                phrase("{0} is lane {1}, and stores its partial result", nameOf(thread), thread % lanesPerWarp),
                stored);
        }
    }

    const Unit &unit_;
    const llvm::DenseSet<const Event *> &reductions_;
    Replay &replay_;
    Sightings &sightings_;
    /// Threads that a mask named and that have not come, with who waits for them.
    std::map<size_t, Act> awaited_;
    /// Warps whose present operation is the second half of one that began in another branch.
    llvm::DenseSet<size_t> arrivedLate_;
    std::vector<Act> flaws_;
};

Findings findIn(const Unit &unit, const KernelRun &kernel) {
    // A kernel has hundreds of products, and those that all threads come to show nothing.
    llvm::DenseSet<const Term *> guardsOfProducts;
    const Events operations = kernel.select([&](const Event &event) {
        const auto *operation = event.as<WarpOperation>();
        return operation && (operation->pattern != Pattern::Matrix || (kernel.differsInBlock(kernel.guardOf(event)) &&
                                                                       guardsOfProducts.insert(event.guard).second));
    });
    if (operations.empty()) return {};
    const llvm::DenseSet<const Event *> reductions = findReductions(operations);
    const auto look = [&](Replay &replay, Sightings &sightings) {
        WarpWatch watch(unit, reductions, replay, sightings);
        for (const Index &block : replay.scenario.endBlocks()) watch.run(block);
    };
    const llvm::DenseSet<const Event *> chosen(llvm::from_range, operations);
    const auto matters = [&](const Event &event) {
        const auto *barrier = event.as<event::Barrier>();
        return chosen.contains(&event) || isGlobalWrite(event) || (barrier && barrier->isCertain);
    };
    return findCertainFaults(unit, kernel, {kernel.select(matters)}, look);
}

const RegisteredCheck check({.name = "warp-misuse",
                             .category = "kernel",
                             .severity = Severity::Error,
                             .summary = "A shuffle or a vote has the wrong mask or width, or its result is undefined",
                             .explanation = explanation,
                             .run = [](const Unit &unit) { return findInKernels(unit, findIn); }});

} // namespace
} // namespace cudalint
