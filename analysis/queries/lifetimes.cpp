#include "analysis/queries/lifetimes.h"

namespace cudalint {

bool isCudaAllocation(const Region *region) {
    return region && region->allocation && region->allocation->is<event::Allocation>() && region->allocation->api &&
           region->allocation->api->isCuda();
}

const Event *releaseBefore(const Trace &trace, const Run &run, const Event &event, const Region *region) {
    const auto isCertain = [&](const Event *release) {
        // A graph that allocates does so anew, at the same address, each time that it is launched.
        const auto revives = [&](const Event *e) {
            return e->is<event::LeaveModel>() && e->order > release->order && e->order < event.order;
        };
        return release->order < event.order && (region->allocation || llvm::none_of(run.events, revives)) &&
               trace.solver.implies(event.guard, release->guard);
    };
    for (const Event *earlier : run.eventsOn(region))
        if (const auto *release = earlier->as<event::Release>();
            release && release->buffer.offset->is(0) && isCertain(earlier))
            return earlier;
    for (const Event *reset : isCudaAllocation(region) ? llvm::ArrayRef(run.resets) : llvm::ArrayRef<const Event *>())
        if (reset->order > region->allocation->order && isCertain(reset)) return reset;
    return nullptr;
}

bool mayHappen(const Trace &trace, const Event &event) {
    return !trace.solver.implies(trace.terms.one(), trace.terms.negate(event.guard));
}

bool happensForSomeThread(const Trace &trace, const Event &event) {
    if (!event.inLaunch) return true;
    const Term *inKernel = trace.terms.beyond(event.guard, event.inLaunch->guard);
    const auto isUpToThread = [](const Term *test) { return test->has(Ranging) && !test->has(Data | Opaque); };
    return llvm::all_of(conjunctsOf(inKernel), isUpToThread);
}

} // namespace cudalint
