#include "analysis/queries/replay/replay.h"

#include <llvm/Support/FormatVariadic.h>

namespace cudalint {
namespace {

/// By the depth of the loop.
constexpr int64_t firstIterations[] = {4, 3, 2};
/// For a loop that halves or doubles its counter.
constexpr int64_t irregularIterations = 11;
constexpr int64_t allIterations = 130;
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
std::array<const Term *, 2> operandsOf(const Event &event) {
    if (const auto *access = event.as<event::Access>()) return {access->buffer.offset, access->value};
    if (const auto *operation = event.as<event::WarpOperation>()) return {operation->lane, operation->operand};
    if (const auto *overflow = event.as<event::Overflow>()) return {nullptr, overflow->exact};
    if (const auto *bound = event.as<event::Bound>()) return {nullptr, bound->index};
    if (const auto *formula = event.as<event::Formula>()) return {nullptr, formula->value};
    if (const auto *read = event.as<event::PartlySet>()) return {read->isSet, read->value};
    return {};
}

} // namespace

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
        } else if (event->is<event::WarpOperation>()) {
            item.widestBarrier = Scope::Warp;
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
    phase_ = {};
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
    pass(item.widestBarrier, active);
}

/// One that only some threads may reach counts for all, so that it hides races and never makes one up.
void Replay::pass(Scope barrier, const Lanes &active) {
    if (barrier == Scope::Grid) ++phase_.grid;
    if (barrier >= Scope::Block) ++phase_.block;
    for (size_t thread = 0; barrier == Scope::Warp && thread < threads(); ++thread)
        if (active.mayHold(thread)) {
            ++phase_.warp[thread / lanesPerWarp];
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
    const bool wantsLast =
        reach_ == Reach::FirstAndLastPhases ? item.widestBarrier >= Scope::Warp : reach_ != Reach::First;
    const int64_t resumed = !wantsLast || longest < 0 ? INT64_MAX : std::max(done, longest - 2);
    // Where data decides how long it runs, the iteration that has just ended may be the last.
    const bool mayEndHere =
        wantsLast && (!llvm::is_contained(alive.doubts, Known) || (longest < 0 && item.guard->has(Data)));
    if (resumed > done && !mayEndHere) pass(item.widestBarrier, Lanes::uniform(1));
    if (resumed > done) skipIterations(item);
    for (int64_t iteration = resumed; iteration < std::min(longest, end); ++iteration)
        iterate(item, iteration, alive, depth, visit);
}

void Replay::iterate(const Item &item, int64_t iteration, Lanes &alive, int depth, Visitor visit) {
    iterations_.emplace_back(item.event->loop, iteration);
    bind(item.event->loop->iteration, Lanes::uniform(iteration));
    run(item.body, alive, depth + 1, visit);
    iterations_.pop_back();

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
    skippedWrites_.insert_range(item.written);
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
    return nameOfThread(thread) + (scenario.grid == Index{1, 1, 1} ? "" : " of block " + spell(block, scenario.grid));
}

} // namespace cudalint
