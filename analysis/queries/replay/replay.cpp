#include "analysis/queries/replay/replay.h"

#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/MathExtras.h>

namespace cudalint {
namespace {

/// By the depth of the loop.
constexpr int64_t firstIterations[] = {4, 3, 2};
/// For a loop that halves or doubles its counter.
constexpr int64_t irregularIterations = 11;
constexpr int64_t allIterations = 130;
constexpr int64_t stageIterations = 16;
/// In which a pipeline runs empty.
constexpr int64_t lastStages = 6;
/// For which a loop's counters are stepped without its body.
constexpr int64_t mostSkippedAhead = 1024;
/// For a loop of which it is in doubt whether any thread is still in it.
constexpr int64_t doubtfulIterations = 2;

std::string spell(const Index &index, const Index &extent) {
    if (extent[2] > 1) return llvm::formatv("({0}, {1}, {2})", index[0], index[1], index[2]).str();
    return extent[1] > 1 ? llvm::formatv("({0}, {1})", index[0], index[1]).str() : std::to_string(index[0]);
}

Index indexOf(size_t thread, const Index &block) {
    const auto rank = static_cast<int64_t>(thread);
    return {rank % block[0], rank / block[0] % block[1], rank / block[0] / block[1]};
}

/// Adds the symbols that computing `term` takes.
void collectSymbols(const Term *term, llvm::DenseSet<const Term *> &seen) {
    for (TermList pending = {term}; !pending.empty();)
        if (const Term *next = pending.pop_back_val(); next && next->has(Data | Opaque) && seen.insert(next).second) {
            llvm::append_range(pending, next->operands);
            pending.push_back(next->source);
        }
}

/// What a visitor may ask the value of: where the event leads, and what it computes or moves. Either may be null.
std::array<const Term *, 3> operandsOf(const Event &event) {
    if (const auto *access = event.as<event::Access>()) return {access->buffer.offset, access->value, access->barrier};
    if (const auto *peer = event.as<event::PeerAccess>()) return {peer->access.buffer.offset, peer->rank};
    if (const auto *use = event.as<event::BarrierUse>()) return {use->object, use->count, use->parity};
    if (const auto *commit = event.as<event::Commit>()) return {commit->barrier};
    if (const auto *operation = event.as<event::WarpOperation>())
        return {operation->lane, operation->operand, operation->mask};
    if (const auto *overflow = event.as<event::Overflow>()) return {nullptr, overflow->exact};
    if (const auto *bound = event.as<event::Bound>()) return {nullptr, bound->index};
    if (const auto *formula = event.as<event::Formula>()) return {nullptr, formula->value};
    if (const auto *read = event.as<event::PartlySet>()) return {read->isSet, read->value};
    return {};
}

} // namespace

bool happensBefore(size_t first, const Phase &earlier, bool isLoad, size_t second, const Phase &later) {
    if (first == second || earlier.block != later.block) return true;
    const size_t warp = first / lanesPerWarp;
    if (warp != second / lanesPerWarp) return false;
    if (earlier.warp[warp] != later.warp[warp] || (isLoad && earlier.met[warp] != later.met[warp])) return true;
    uint32_t told = 1U << first % lanesPerWarp;
    const auto [from, to] = std::minmax(earlier.masksPassed, later.masksPassed);
    for (unsigned index = from; index < to; ++index)
        for (uint32_t tellers = told; tellers != 0; tellers &= tellers - 1)
            told |= static_cast<uint32_t>((*later.masks)[index].value(warp * lanesPerWarp + std::countr_zero(tellers)));
    return (told >> second % lanesPerWarp & 1) != 0;
}

std::string nameOfBlock(const Index &block, const Scenario &scenario) { return "block " + spell(block, scenario.grid); }

Replay::Replay(const KernelRun &kernel, const Scenario &scenario, const Events &events, Reach reach)
    : kernel(kernel), scenario(scenario), lanes_(scenario.evaluator()), reach_(reach) {
    for (int axis = 0; axis < 3; ++axis) {
        Lanes index = Lanes::apart(threads());
        for (size_t thread = 0; thread < threads(); ++thread)
            index.values[thread] = indexOf(thread, scenario.block)[axis];
        index.compress();
        bind(kernel.launch.threadIndex[axis], std::move(index));
    }
    plan(events);
}

/// Nests the events in their loops. Going backwards, it keeps only the loops and recurrences that they need.
void Replay::plan(const Events &events) {
    const llvm::DenseSet<const Event *> wanted(llvm::from_range, events);
    llvm::DenseSet<const Term *> needed;
    llvm::DenseMap<const LoopNest *, Item> bodies;
    for (const Event *event : llvm::reverse(kernel.launch.events)) {
        const bool isLoop = event->is<event::LoopEntry>();
        if (!isLoop && !wanted.contains(event)) continue;
        Item item = isLoop ? std::move(bodies[event->loop]) : Item();
        item.event = event;
        if (isLoop) {
            const LoopNest &loop = *event->loop;
            const auto isNeeded = [&](const LoopNest::Recurrence &r) {
                return needed.contains(r.symbol) && !llvm::is_contained(item.recurrences, &r);
            };
            if (!loop.continues || (item.body.empty() && llvm::none_of(loop.recurrences, isNeeded))) continue;
            collectSymbols(loop.continues, needed);
            for (auto next = loop.recurrences.begin();
                 (next = llvm::find_if(loop.recurrences, isNeeded)) != loop.recurrences.end();) {
                item.recurrences.push_back(&*next);
                collectSymbols(next->first, needed);
                collectSymbols(next->next, needed);
            }
            std::ranges::reverse(item.body);
        } else if (const auto *barrier = event->as<event::Barrier>()) {
            item.widestBarrier = std::max(barrier->scope, Scope::Warp);
            item.ordersMemory = true;
            item.ordersStages = barrier->scope > Scope::Warp;
        } else if (const auto *use = event->as<event::BarrierUse>()) {
            item.widestBarrier = use->object->op == Op::Symbol && use->object->has(Opaque) ? Scope::Grid : Scope::Block;
            item.ordersStages = true;
        } else if (event->is<event::Commit, event::GroupWait>()) {
            item.ordersStages = true;
        } else if (const auto *operation = event->as<event::WarpOperation>()) {
            using Pattern = event::WarpOperation::Pattern;
            item.widestBarrier = Scope::Warp;
            // One with no mask is from before Volta, when a warp ran in lockstep.
            item.ordersMemory =
                operation->pattern == Pattern::Sync || operation->pattern == Pattern::Matrix || !operation->mask;
        } else if (isAccess(*event) && !event->accesses(event::Access::Mode::Read)) {
            item.written = {event->region()};
            const Term *offset = event->target()->offset;
            for (const LoopNest *loop = event->loop; loop && event->region()->space == Space::Shared;
                 loop = loop->outer)
                bodies[loop].fillsShared |= offset->has(Data | Opaque) || restsOn(offset, loop->iteration);
        }
        item.guard = kernel.trace.terms.beyond(isLoop ? event->loop->continues : event->guard, kernel.event.guard);
        collectSymbols(item.guard, needed);
        for (const Term *term : operandsOf(*event)) collectSymbols(term, needed);
        Item &outer = bodies[isLoop ? event->loop->outer : event->loop];
        outer.widestBarrier = std::max(outer.widestBarrier, item.widestBarrier);
        outer.ordersMemory |= item.ordersMemory;
        outer.ordersStages |= item.ordersStages;
        llvm::append_range(outer.written, item.written);
        outer.body.push_back(std::move(item));
    }
    items_ = std::move(bodies[kernel.event.loop].body);
    std::ranges::reverse(items_);
}

std::optional<int64_t> Replay::numberOf(const Term *term) {
    const Lanes &lanes = valueOf(term);
    return lanes.isKnown(0) ? std::optional(lanes.value(0)) : std::nullopt;
}

void Replay::run(const Index &block, Visitor visit) {
    block_ = block;
    phase_ = {.masks = &masks_, .masksPassed = static_cast<unsigned>(masks_.size())};
    skippedWrites_.clear();
    for (int axis = 0; axis < 3; ++axis) bind(kernel.launch.blockIndex[axis], Lanes::uniform(block[axis]));
    run(items_, Lanes::uniform(1), 0, visit);
}

void Replay::run(const std::vector<Item> &items, const Lanes &alive, int depth, Visitor visit) {
    for (const Item &item : items) {
        if (isCutShort()) return;
        item.event->is<event::LoopEntry>() ? runLoop(item, alive, depth, visit) : step(item, alive, visit);
    }
}

void Replay::step(const Item &item, const Lanes &alive, Visitor visit) {
    const Lanes active = conjunction(alive, valueOf(item.guard));
    if (!active.mayHoldForAny()) return;
    size_t count = 0;
    for (size_t thread = 0; thread < threads() && count < 2; ++thread) count += active.mayHold(thread) ? 1 : 0;
    uint16_t &seen = seen_[item.event];
    seen |= Once | (count > 1 ? SeveralThreads : 0) | (block_ != Index{} ? SeveralBlocks : 0);
    for (size_t thread = 0; thread < active.size() && (seen & WithoutDoubt) == 0; ++thread)
        if (active.holds(thread)) seen |= WithoutDoubt;
    for (const auto &[depth, running] : llvm::enumerate(iterations_))
        if (running.second > 0) seen |= repeated(depth);
    visited_ += 8 * threads();
    visit(*item.event, active);
    pass(item, active);
}

/// One that only some threads may reach counts for all, so that it hides races and never makes one up.
void Replay::pass(const Item &item, const Lanes &active) {
    if (item.widestBarrier >= Scope::Cluster) ++phase_.grid;
    if (item.widestBarrier >= Scope::Block) ++phase_.block;
    if (item.widestBarrier != Scope::Warp) return;
    const auto *operation = item.event->as<event::WarpOperation>();
    const auto *barrier = item.event->as<event::Barrier>();
    const Term *mask = operation ? operation->mask : barrier ? barrier->mask : nullptr;
    const Lanes masks = mask && item.ordersMemory ? valueOf(mask) : Lanes::uniform(UINT32_MAX);
    const bool isPartial =
        llvm::all_equal(masks.doubts) && masks.isKnown(0) &&
        llvm::any_of(masks.values, [](int64_t lanes) { return static_cast<uint32_t>(lanes) != UINT32_MAX; });
    if (isPartial) {
        Lanes &own = masks_.emplace_back(Lanes::apart(llvm::alignTo(threads(), lanesPerWarp)));
        for (size_t thread = 0; thread < threads(); ++thread)
            own.values[thread] = active.mayHold(thread) ? masks.value(thread) : 0;
        phase_.masksPassed = masks_.size();
        return;
    }
    for (size_t thread = 0; thread < threads(); ++thread)
        if (active.mayHold(thread)) {
            ++(item.ordersMemory ? phase_.warp : phase_.met)[thread / lanesPerWarp];
            thread |= lanesPerWarp - 1;
        }
}

void Replay::runLoop(const Item &item, const Lanes &entered, int depth, Visitor visit) {
    const LoopNest &loop = *item.event->loop;
    Lanes alive = conjunction(entered, valueOf(kernel.guardOf(*item.event)));
    for (const LoopNest::Recurrence *recurrence : item.recurrences)
        bind(recurrence->symbol, valueOf(recurrence->first));
    if (loop.reached) bind(loop.reached, Lanes::uniform(1));

    int64_t most = firstIterations[std::min<size_t>(depth, std::size(firstIterations) - 1)];
    if (!loop.trips && !item.recurrences.empty()) most = irregularIterations;
    if (reach_ == Reach::AllWithSharedWrites && item.fillsShared && item.widestBarrier < Scope::Block)
        most = allIterations;
    if (reach_ == Reach::Stages) most = item.ordersStages ? stageIterations : std::min(most, firstIterations[1]);
    // The guards do not repeat what the counter's range says.
    const auto end = static_cast<int64_t>(loop.iteration->range.high + 1);
    int64_t done = 0;
    for (; done < std::min(most, end) && alive.mayHoldForAny() && !isCutShort(); ++done) {
        if (done >= doubtfulIterations && !llvm::is_contained(alive.doubts, Known)) break;
        iterate(item, done, alive, depth, visit);
    }
    if (!alive.mayHoldForAny() || done == end) return;

    const Lanes trips = loop.trips ? valueOf(loop.trips) : Lanes::uniform(0, Unknown);
    const int64_t longest =
        llvm::all_of(trips.doubts, [](uint16_t doubt) { return doubt == Known; }) ? std::ranges::max(trips.values) : -1;
    if (longest >= 0 && longest <= done) return;
    // Threads that share a loop's range differ by one iteration at most, so the last two hold the end of each.
    const bool wantsLast = reach_ == Reach::Stages               ? item.ordersStages
                           : reach_ == Reach::FirstAndLastPhases ? item.widestBarrier >= Scope::Warp
                                                                 : reach_ != Reach::First;
    const int64_t resumed =
        !wantsLast || longest < 0 ? INT64_MAX : std::max(done, longest - (reach_ == Reach::Stages ? lastStages : 2));
    // Where data decides how long it runs, the iteration that has just ended may be the last.
    const bool mayEndHere =
        wantsLast && (!llvm::is_contained(alive.doubts, Known) || (longest < 0 && item.guard->has(Data)));
    if (resumed > done && !mayEndHere) pass(item, Lanes::uniform(1));
    if (resumed > done && item.ordersStages && onGap_) onGap_(item.widestBarrier, alive);
    if (resumed > done) skippedWrites_.insert_range(item.written);
    if (resumed > done && !skipAhead(item, done, resumed, alive)) skipIterations(item);
    for (int64_t iteration = resumed; iteration < std::min(longest, end); ++iteration)
        iterate(item, iteration, alive, depth, visit);
}

void Replay::iterate(const Item &item, int64_t iteration, Lanes &alive, int depth, Visitor visit) {
    iterations_.emplace_back(item.event->loop, iteration);
    bind(item.event->loop->iteration, Lanes::uniform(iteration));
    run(item.body, alive, depth + 1, visit);
    iterations_.pop_back();
    advance(item, alive);
}

/// Keeps counters such as that of a pipeline's stage. Returns false if they rest on more than the iteration.
bool Replay::skipAhead(const Item &item, int64_t from, int64_t to, Lanes &alive) {
    const auto isOwnCounter = [&](const LoopNest::Recurrence *recurrence) {
        const auto isOfThisLoop = [&](const Term *unknown) {
            return !unknown->has(Opaque) ||
                   llvm::is_contained(llvm::map_range(item.recurrences, [](const auto *it) { return it->symbol; }),
                                      unknown);
        };
        const Lanes &value = valueOf(recurrence->symbol);
        return value.size() == 1 && value.isKnown(0) && !recurrence->next->has(Data) &&
               llvm::all_of(symbolsOf(recurrence->next), isOfThisLoop);
    };
    if (item.recurrences.empty() || item.widestBarrier < Scope::Block || to - from > mostSkippedAhead ||
        alive.size() > 1 || !llvm::all_of(item.recurrences, isOwnCounter))
        return false;
    for (int64_t iteration = from; iteration < to; ++iteration) {
        bind(item.event->loop->iteration, Lanes::uniform(iteration));
        advance(item, alive);
    }
    return true;
}

void Replay::advance(const Item &item, Lanes &alive) {
    std::vector<Lanes> next;
    for (const LoopNest::Recurrence *recurrence : item.recurrences) {
        const Lanes &now = valueOf(recurrence->symbol);
        Lanes value = valueOf(recurrence->next);
        Lanes merged = Lanes::apart(std::max({alive.size(), now.size(), value.size()}));
        for (size_t thread = 0; thread < merged.values.size(); ++thread) {
            const Lanes &from = alive.mayHold(thread) ? value : now;
            merged.values[thread] = from.value(thread);
            // The terms do not wrap as the variable would.
            const bool fits = from.value(thread) == static_cast<int32_t>(from.value(thread));
            merged.doubts[thread] = from.isKnown(thread) && !fits ? uint16_t{Unknown} : from.doubt(thread);
        }
        merged.compress();
        next.push_back(std::move(merged));
    }
    alive = conjunction(alive, valueOf(item.guard));
    for (const auto &[recurrence, value] : llvm::zip(item.recurrences, next))
        bind(recurrence->symbol, std::move(value));
}

void Replay::skipIterations(const Item &item) {
    for (const LoopNest::Recurrence *recurrence : item.recurrences) {
        Lanes value = valueOf(recurrence->symbol);
        // A sum of data that differs, or holds garbage, still does after more is added.
        for (uint16_t &doubt : value.doubts)
            if (doubt == Known) doubt = recurrence->symbol->has(Data) ? Mixed : Unknown;
        bind(recurrence->symbol, std::move(value));
    }
}

std::string Replay::nameOfThread(size_t thread) const {
    return "thread " + spell(indexOf(thread, scenario.block), scenario.block);
}

std::string Replay::nameOfThread(size_t thread, const Index &block) const {
    return nameOfThread(thread) + (scenario.grid == Index{1, 1, 1} ? "" : " of " + nameOfBlock(block, scenario));
}

} // namespace cudalint
