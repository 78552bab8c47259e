#include "checks/memory/unset_private.h"

#include "checks/flow_findings.h"
#include "checks/kernel/certain_faults.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

using event::PartlySet;

/// The first write to global memory, or to a common cell in shared memory, that takes its value or its place from the
/// read.
const Event *storeOf(const KernelRun &kernel, const Event &read) {
    const Term *value = read.get<PartlySet>().value;
    const auto found = llvm::find_if(kernel.launch.events, [&](const Event *event) {
        if (event->order < read.order || !isCommonAccess(*event) || event->accesses(event::Access::Mode::Read) ||
            kernel.trace.terms.decide(read.guard, event->guard) != true)
            return false;
        const auto &access = event->get<event::Access>();
        // In a shared cell of the thread's own it may never be read.
        if (!isGlobalWrite(*event) && kernel.differsInBlock(access.buffer.offset)) return false;
        return restsOn(access.value, value) || restsOn(access.buffer.offset, value);
    });
    return value->op == Op::Constant || found == kernel.launch.events.end() ? nullptr : *found;
}

} // namespace

Findings findUnsetPrivate(const Unit &unit, const KernelRun &kernel) {
    llvm::DenseMap<const Event *, const Event *> readsOfStores;
    for (const Event *read : kernel.select([](const Event &event) { return event.is<PartlySet>(); }))
        if (const Event *store = storeOf(kernel, *read)) readsOfStores.try_emplace(store, read);
    const auto look = [&](Replay &replay, Sightings &sightings) {
        replay.run({}, [&](const Event &store, const Lanes &active) {
            const Event &read = *readsOfStores.lookup(&store);
            const Region *variable = read.get<PartlySet>().variable;
            const Lanes &isSet = replay.valueOf(read.get<PartlySet>().isSet);
            for (size_t thread = 0; thread < replay.threads() && !hasSighting(sightings, variable); ++thread) {
                if (!active.holds(thread) || isSet.mayHold(thread)) continue;
                Finding finding = findingInKernel(
                    unit, read, phrase("each thread has its own {0}, and only some set it", nameOf(variable)));
                finding.witness = {
                    phrase("{0} has not set it, and stores what comes of it", replay.nameOfThread(thread))};
                finding.notes.push_back(originOf(unit, variable));
                finding.notes.push_back({placeOf(unit, store), "the garbage is stored here"});
                sightings.push_back({{variable, {&store, nullptr}, Replay::Once | Replay::SeveralThreads},
                                     std::move(finding),
                                     {Harm::Garbage}});
            }
        });
    };
    return findCertainFaults(unit, kernel,
                             {kernel.select([&](const Event &event) { return readsOfStores.contains(&event); })}, look);
}

} // namespace cudalint
