#include "checks/kernel/scheduled_faults.h"

#include "analysis/queries/schedule/schedule.h"
#include "checks/flow_findings.h"
#include "checks/kernel/certain_faults.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/kernel/race_fixes.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

using Mode = event::Access::Mode;

bool usesBarrierObject(const KernelRun &kernel) {
    return llvm::any_of(kernel.launch.events, std::mem_fn(&Event::is<event::BarrierUse>));
}

bool hasKnownBlock(const KernelRun &kernel) {
    return llvm::all_of(kernel.launch.block, [](const Value &extent) { return extent.term->op == Op::Constant; });
}

/// What to replay so that each pipeline comes round and then ends, and the code behind it is seen too.
struct Plan {
    Wish wish;
    /// A loop is as long as its block is far into the grid, as under a causal mask.
    bool takesLastBlock = false;
};

/// The inputs let the first thread go on from this iteration to the next.
const Term *goesOnAfter(const KernelRun &kernel, const LoopNest &loop, Int iteration, bool inLastBlock) {
    Terms &terms = kernel.trace.terms;
    Substitution place{{loop.iteration, terms.constant(iteration)}};
    for (int axis = 0; inLastBlock && axis < 3; ++axis)
        place[kernel.launch.blockIndex[axis]] = terms.add(kernel.launch.grid[axis].term, -1);
    TermList tests;
    for (const Term *test : conjunctsOf(loop.continues))
        if (const Term *there = restsOn(test, loop.iteration) ? kernel.forFirstThread(test, place) : nullptr;
            there && kernel.scenarios.decides(there))
            tests.push_back(there);
    return terms.all(tests);
}

Plan planShortPipelines(const KernelRun &kernel, const Events &events) {
    // Rings under barrier objects have up to eight stages, and others up to five.
    const bool hasObjects = usesBarrierObject(kernel);
    const Int fewest = hasObjects ? 9 : 5;
    const Int most = hasObjects ? 16 : 9;
    Terms &terms = kernel.trace.terms;
    Plan plan;
    // A kernel that gives its warps roles is written for one block, which its bounds are taken to be.
    if (!hasKnownBlock(kernel) && hasObjects) {
        const auto &block = kernel.launch.block;
        plan.wish.conditions.push_back(
            terms.equal(terms.multiply(block[0].term, terms.multiply(block[1].term, block[2].term)),
                        terms.constant(kernel.launch.kernel->mostThreads)));
    }
    // An axis beside x that the kernel looks at has two threads. More would be a guess.
    for (const Value &extent : llvm::drop_begin(kernel.launch.block))
        if (kernel.isImagined() && extent.term->op != Op::Constant)
            plan.wish.conditions.push_back(terms.less(extent.term, terms.constant(3)));
    const size_t ofBlock = plan.wish.conditions.size();
    llvm::SmallPtrSet<const Term *, 4> tried;
    const auto ask = [&](const LoopNest &loop, Int least, bool inLastBlock) {
        const Term *fits = terms.both(goesOnAfter(kernel, loop, least - 1, inLastBlock),
                                      terms.negate(goesOnAfter(kernel, loop, most, inLastBlock)));
        if (fits->op == Op::Constant || !tried.insert(fits).second)
            return llvm::is_contained(plan.wish.conditions, fits);
        plan.wish.conditions.push_back(fits);
        if (kernel.scenarios.make(plan.wish)) return true;
        plan.wish.conditions.pop_back();
        return false;
    };
    for (const Event *event : events) {
        if (!event->is<event::Commit, event::BarrierUse, event::Barrier>()) continue;
        for (const LoopNest *loop = event->loop; loop != kernel.event.loop && loop->continues; loop = loop->outer) {
            // An outer loop over tiles need only run.
            const Int least = loop == event->loop ? fewest : 1;
            if (!ask(*loop, least, plan.takesLastBlock) && plan.wish.conditions.size() == ofBlock &&
                ask(*loop, least, true))
                plan.takesLastBlock = true;
        }
    }
    return plan;
}

const char *nameOfWork(const Event &access) {
    return access.get<event::Access>().queue == Queue::MatrixProducts ? "an asynchronous product"
                                                                      : "an asynchronous copy";
}

/// The last between the two steps at which the thread of the first waits for its own work; null if there is none.
const Event *waitBetween(const Hazard &hazard) {
    const Queue queue = hazard.first.step->event->get<event::Access>().queue;
    for (const ScheduledStep *step = hazard.second.step; step != hazard.first.step; --step)
        if (const auto *wait = step->event ? step->event->as<event::GroupWait>() : nullptr;
            wait && wait->queue == queue && step->active.mayHold(hazard.first.thread))
            return step->event;
    return nullptr;
}

Finding describeConflict(const Unit &unit, const Replay &replay, const Hazard &hazard) {
    const Event &first = *hazard.first.step->event;
    const Event &second = *hazard.second.step->event;
    const std::string memory = nameOf(second.region());
    const std::string element = nameOfElement(unit, second, hazard.offset);
    const std::string one = replay.nameOfThread(hazard.first.thread);
    const std::string other = replay.nameOfThread(hazard.second.thread);
    const char *firstDoes = first.accesses(Mode::Read) ? "reading" : "writing";
    Finding finding = findingInKernel(
        unit, second,
        first.isAsynchronousAccess()    ? phrase("{0} {1} {2} while {3} may be {4} it", nameOf(second), verbOf(second),
                                                 memory, nameOfWork(first), firstDoes)
        : second.isAsynchronousAccess() ? phrase("{0} of {1} {2} {3} while other threads may be {4} it",
                                                 nameOfWork(second), nameOf(second), verbOf(second), memory, firstDoes)
                                        : phrase("threads of {0} race on {1}", nameOf(second), memory),
        {.partner = &first});
    const Event *wait = first.isAsynchronousAccess() ? waitBetween(hazard) : nullptr;
    const char *lack = !first.isAsynchronousAccess() ? "no barrier orders the two"
                       : hazard.isAwaited            ? "only that thread has waited for it, and no barrier follows"
                       : wait                        ? "the wait between the two leaves it pending"
                                                     : "nothing has waited for it";
    finding.witness = {phrase("{0} {1} {2}, which {3} {4}; {5}", other, verbOf(second), element, one,
                              first.isAsynchronousAccess() ? phrase("began {0}", firstDoes) : verbOf(first), lack)};
    finding.notes.insert(finding.notes.begin(),
                         {placeOf(unit, first), first.isAsynchronousAccess()
                                                    ? "it begins here"
                                                    : phrase("another thread {0} it here", verbOf(first))});
    if (wait) finding.notes.insert(finding.notes.begin() + 1, {placeOf(unit, *wait), "the wait"});
    // Where only some warps pass, a barrier of the block would hang.
    if (!usesBarrierObject(replay.kernel) && (!first.isAsynchronousAccess() || (wait && hazard.isAwaited)))
        finding.fix = addBarrier(unit, replay.kernel, wait ? *wait : first, second);
    return finding;
}

Finding describeBarrier(const Unit &unit, const Replay &replay, const Hazard &hazard) {
    const Event &use = *hazard.second.step->event;
    const std::string thread = replay.nameOfThread(hazard.second.thread);
    const bool hangs = hazard.kind == Hazard::Kind::NeverCompletes;
    Finding finding = findingInKernel(unit, use,
                                      phrase(hangs ? "{0} waits for a barrier that too few threads arrive at"
                                                   : "{0} may use a barrier object before it is set up",
                                             nameOf(use)),
                                      {.restsOnLaunch = true});
    finding.witness = {hangs ? phrase("{0} waits for ever: the barrier counts {1} arrivals, and gets {2}", thread,
                                      hazard.expected, hazard.arrived)
                       : hazard.first.step
                           ? phrase("{0} sets it up, and no barrier of the block holds {1} back until then",
                                    replay.nameOfThread(hazard.first.thread), thread)
                           : phrase("{0} gets here, and no thread has set it up", thread)};
    if (hazard.first.step) finding.notes.push_back({placeOf(unit, *hazard.first.step->event), "it is set up here"});
    if (!hangs && hazard.first.step) finding.fix = addBarrier(unit, replay.kernel, *hazard.first.step->event, use);
    return finding;
}

Findings findHazards(const Unit &unit, const KernelRun &kernel, bool ofAsynchronous) {
    const Events events = eventsToSchedule(kernel);
    const Plan plan = planShortPipelines(kernel, events);
    const auto isWanted = [&](const Event &a, const Event &b) {
        if (a.isAsynchronousAccess() || b.isAsynchronousAccess()) return ofAsynchronous;
        // Threads that all store one value may go on without each other.
        const Event &write = a.accesses(Mode::Read) ? b : a;
        const Term *value = write.get<event::Access>().value;
        return !ofAsynchronous &&
               (!value || kernel.differsInBlock(value) || kernel.differsInBlock(kernel.guardOf(write)) ||
                kernel.differsInBlock(write.target()->offset));
    };
    // A run that does not get as far as the fault, such as to the second round of a stage, says nothing of it.
    llvm::DenseMap<const Event *, unsigned> needed;
    const auto look = [&](Replay &replay, Sightings &sightings) {
        const std::vector<ScheduledStep> steps =
            stepsOf(plan.takesLastBlock ? replay.scenario.endBlocks().back() : Index{}, replay);
        const Schedule result = schedule(steps, replay, isWanted);
        for (const auto &[event, count] : needed)
            if (result.reached.lookup(event) < count || result.hasStopped) replay.discount(event);
        for (const Hazard &hazard : result.hazards) {
            const bool isConflict = hazard.kind == Hazard::Kind::Conflict;
            if ((!isConflict && !ofAsynchronous) ||
                (hazard.kind == Hazard::Kind::NeverCompletes && !hasKnownBlock(kernel)))
                continue;
            const Event *event = hazard.second.step->event;
            for (const ScheduledStep *step : {hazard.first.step, hazard.second.step})
                if (step) needed.try_emplace(step->event, step->occurrence + 1);
            Suspicion suspicion{isConflict ? static_cast<const void *>(event->region()) : &kernel,
                                {event, isConflict ? hazard.first.step->event : nullptr},
                                Replay::Once | Replay::SeveralThreads};
            suspicion.threads = {hazard.second.thread, hazard.first.thread};
            Scene scene{.harm = isConflict ? Harm::Race : Harm::Divergence,
                        .blocks = {{replay.block(), replay.block()}}};
            if (isConflict) scene.offset = hazard.offset;
            sightings.push_back(
                {suspicion, isConflict ? describeConflict(unit, replay, hazard) : describeBarrier(unit, replay, hazard),
                 scene});
        }
    };
    return findCertainFaults(unit, kernel, {events, Reach::Stages, plan.wish}, look);
}

/// Threads may order themselves by a flag in shared memory, which a schedule does not follow.
bool pollsSharedMemory(const KernelRun &kernel) {
    return llvm::any_of(kernel.launch.events,
                        [](const Event *event) {
                            const auto *access = isAccess(*event) ? event->as<event::Access>() : nullptr;
                            return access && access->buffer.region->space == Space::Shared &&
                                   (access->scope != Scope::Thread ||
                                    (access->mode == Mode::Read && access->value && access->value->has(Contended)));
                        }) &&
           llvm::any_of(kernel.launch.events, std::mem_fn(&Event::is<event::Handshake>));
}

bool isWorthScheduling(const KernelRun &kernel) {
    return (usesBarrierObject(kernel) ||
            llvm::any_of(kernel.launch.events, std::mem_fn(&Event::isAsynchronousAccess))) &&
           !pollsSharedMemory(kernel);
}

} // namespace

Findings findAsynchronousFaults(const Unit &unit, const KernelRun &kernel) {
    return isWorthScheduling(kernel) ? findHazards(unit, kernel, /*ofAsynchronous=*/true) : Findings();
}

Findings findRacesInPipelines(const Unit &unit, const KernelRun &kernel) {
    return isWorthScheduling(kernel) ? findHazards(unit, kernel, /*ofAsynchronous=*/false) : Findings();
}

} // namespace cudalint
