#include "checks/evidence/staging.h"

namespace cudalint {
namespace {

constexpr int64_t mostBlocksInFull = 64;

bool isAtFault(const Staging &staging, size_t side, const Visit &visit, const Lanes &beyond, size_t thread) {
    const Scene &scene = staging.scene;
    // The check has weighed the doubts of the threads that it names.
    if (scene.harm == Harm::Race && scene.offset ? !visit.active.mayHold(thread) : !visit.active.holds(thread))
        return false;
    if (scene.isBeyond) return beyond.holds(thread);
    const auto *access = visit.event->as<event::Access>();
    const int64_t at = visit.positions.value(thread);
    if (scene.harm == Harm::Overrun && access)
        return visit.positions.isKnown(thread) && staging.size && (at < 0 || at + access->bytes->value > *staging.size);
    if (scene.blocks && (*scene.blocks)[side] != visit.block) return false;
    if (scene.offset && access && (*scene.offset < at || *scene.offset >= at + access->bytes->value)) return false;
    return scene.threads ? (*scene.threads)[side] == thread : scene.offset.has_value();
}

/// A visit that only some threads make says more than one that all do.
bool isBetter(const Visit &visit, const std::optional<Visit> &best) {
    if (!best || visit.hasFault() != best->hasFault()) return !best || visit.hasFault();
    return !visit.hasFault() && synchronises(*visit.event) && visit.active.size() > best->active.size();
}

void locate(Staging &staging) {
    const Scene &scene = staging.scene;
    Events events(scene.events.begin(), scene.events.end());
    std::erase(events, nullptr);
    Replay replay(staging.kernel, staging.scenario, events, scene.reach);
    staging.prepare(replay);
    const Region *region = events[0]->region();
    staging.size = region && region->size ? replay.numberOf(region->size) : std::nullopt;
    staging.visits = {};
    int64_t endWithin = 0;
    const auto visitor = [&](const Event &event, const Lanes &active) {
        const Term *position = positionOf(event);
        Visit visit{&event, replay.block(), active, position ? replay.valueOf(position) : Lanes::uniform(0, Unknown),
                    std::vector<bool>(replay.threads())};
        const Lanes beyond = scene.isBeyond ? replay.valueOf(scene.isBeyond) : Lanes();
        for (size_t side = 0; side < events.size(); ++side) {
            if (events[side] != &event) continue;
            for (size_t thread = 0; thread < replay.threads(); ++thread)
                visit.isAtFault[thread] = isAtFault(staging, side, visit, beyond, thread);
            if (isBetter(visit, staging.visits[side])) staging.visits[side] = visit;
        }
        for (size_t thread = 0; scene.isBeyond && isAccess(event) && thread < replay.threads(); ++thread)
            if (active.holds(thread) && !beyond.mayHold(thread) && visit.positions.isKnown(thread))
                endWithin = std::max(endWithin, visit.positions.value(thread) +
                                                    static_cast<int64_t>(event.get<event::Access>().bytes->value));
    };
    for (const Index &block : staging.blocks()) {
        replay.run(block, visitor);
        if (!scene.isBeyond && staging.showsFault()) break;
    }
    if (!staging.size && endWithin > 0) staging.size = endWithin;
}

/// The last thread of the grid is past the end, and the first of its block is not.
TermList testsToEndInLastBlock(const KernelRun &kernel, const Term *isBeyond) {
    Terms &terms = kernel.trace.terms;
    Substitution lastBlock;
    for (int axis = 0; axis < 3; ++axis)
        lastBlock[kernel.launch.blockIndex[axis]] = terms.add(kernel.launch.grid[axis].term, -1);
    Substitution lastThread = lastBlock;
    for (int axis = 0; axis < 3; ++axis)
        lastThread[kernel.launch.threadIndex[axis]] = terms.add(kernel.launch.block[axis].term, -1);
    return {kernel.forFirstThread(isBeyond, lastThread), terms.negate(kernel.forFirstThread(isBeyond, lastBlock))};
}

/// The solver's values for the inputs that say where the fault is.
TermList testsToMatch(const KernelRun &kernel, const Scene &scene, const Witness &witness) {
    TermList steering = {scene.isBeyond};
    addSteering(*scene.events[0], steering);
    TermList tests;
    for (const Term *input : kernel.scenarios.inputsOf(steering))
        if (!isLoadedByThread(kernel, input) && witness.valueOf(input) > 0)
            tests.push_back(kernel.trace.terms.equal(input, kernel.trace.terms.constant(witness.valueOf(input))));
    return tests;
}

} // namespace

const Term *positionOf(const Event &event) {
    if (isAccess(event)) return event.target()->offset;
    if (const auto *bound = event.as<event::Bound>()) return bound->index;
    if (const auto *subscript = event.as<event::Subscript>()) return subscript->index;
    if (const auto *overflow = event.as<event::Overflow>()) return overflow->exact;
    const auto *formula = event.as<event::Formula>();
    return formula ? formula->value : nullptr;
}

bool isLoadedByThread(const KernelRun &kernel, const Term *input) {
    return input->source && input->id >= kernel.launch.firstTermId && input->source->has(Ranging | Data | Opaque);
}

void Staging::prepare(Replay &replay) const {
    for (const Term *input : llvm::make_first_range(scenario.values))
        if (isLoadedByThread(kernel, input) && !input->has(Opaque)) replay.bind(input, Lanes::uniform(data));
}

bool Staging::reachesFault() const {
    const std::optional<Visit> &visit = visits[0];
    return visit &&
           llvm::any_of(llvm::seq(visit->active.size()), [&](size_t thread) { return visit->active.holds(thread); });
}

bool Staging::showsFault() const {
    const auto hasFault = [](const std::optional<Visit> &visit) { return visit && visit->hasFault(); };
    return hasFault(visits[0]) && (scene.harm != Harm::Race || !scene.events[1] || hasFault(visits[1]));
}

std::vector<Index> Staging::blocks() const {
    std::vector<Index> blocks;
    const Index &grid = scenario.grid;
    const auto add = [&](const Index &block) {
        if (block[0] < grid[0] && block[1] < grid[1] && block[2] < grid[2] && !llvm::is_contained(blocks, block))
            blocks.push_back(block);
    };
    if (scene.blocks) llvm::for_each(*scene.blocks, add);
    if (Int{grid[0]} * grid[1] * grid[2] <= mostBlocksInFull)
        for (int64_t rank = 0; rank < grid[0] * grid[1] * grid[2]; ++rank)
            add({rank % grid[0], rank / grid[0] % grid[1], rank / grid[0] / grid[1]});
    llvm::for_each(scenario.cornerBlocks(), add);
    llvm::for_each(scenario.neighbourBlocks(), add);
    return blocks;
}

Staging stage(const KernelRun &kernel, const Scene &scene, const Scenario &scenario) {
    Staging first{kernel, scene, scenario};
    locate(first);
    const auto isData = [&](const Term *input) { return isLoadedByThread(kernel, input); };
    if (first.showsFault() || llvm::none_of(llvm::make_first_range(scenario.values), isData)) return first;
    // A flag that is set, a test for a sign, or an index that is one too many.
    llvm::SmallVector<int64_t, 3> candidates = {1, -1};
    if (first.size && isAccess(*scene.events[0]) && scene.harm == Harm::Overrun)
        candidates.insert(candidates.begin(),
                          *first.size / static_cast<int64_t>(scene.events[0]->get<event::Access>().bytes->value));
    for (const int64_t data : candidates) {
        Staging other{kernel, scene, scenario, data};
        locate(other);
        if (other.showsFault() || (other.reachesFault() && !first.reachesFault())) return other;
    }
    return first;
}

std::optional<Staging> stage(const KernelRun &kernel, Scene scene, const Witness *witness) {
    std::vector<Wish> wishes;
    if (witness) {
        Index block{};
        for (int axis = 0; axis < 3; ++axis)
            block[axis] = static_cast<int64_t>(witness->valueOf(kernel.launch.blockIndex[axis]));
        scene.blocks = {block, block};
        wishes.push_back({.all = 4, .conditions = testsToMatch(kernel, scene, *witness)});
    }
    for (const int64_t all : {32, 4, 1024}) {
        if (scene.isBeyond)
            wishes.push_back(
                {.all = all, .isRagged = true, .conditions = testsToEndInLastBlock(kernel, scene.isBeyond)});
        wishes.push_back({.all = all, .isRagged = true});
    }
    wishes.emplace_back();
    const bool canTell = scene.isBeyond || scene.harm == Harm::Overrun;
    std::optional<Staging> fallback;
    for (Wish &wish : wishes) {
        if (scene.condition) wish.conditions.push_back(scene.condition);
        const std::optional<Scenario> scenario = kernel.scenarios.make(wish);
        if (!scenario) continue;
        Staging staging = stage(kernel, scene, *scenario);
        if (canTell ? staging.showsFault() && staging.size : staging.reachesFault()) return staging;
        if (!fallback || (!fallback->visits[0] && staging.visits[0])) fallback.emplace(std::move(staging));
    }
    return fallback;
}

} // namespace cudalint
