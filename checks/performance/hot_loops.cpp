#include "checks/performance/hot_loops.h"

#include "analysis/queries/buffers.h"
#include "analysis/queries/lifetimes.h"
#include "checks/wording.h"

namespace cudalint {

Findings findInHotLoops(const Unit &unit,
                        llvm::function_ref<std::optional<Finding>(const Unit &, const Run &, const Event &)> look) {
    Findings findings;
    forEachEvent(unit.trace(), [&](const Run &run, const Event &event) {
        if (!event.api || !event.api->isCuda() || !isInHotLoop(event)) return;
        if (std::optional<Finding> finding = look(unit, run, event); finding && mayHappen(unit.trace(), event))
            findings.push_back(std::move(*finding));
    });
    return findings;
}

Events loopAround(const Run &run, const Event &event) {
    Events events;
    for (const Event *other : run.events)
        for (const LoopNest *loop = other->loop; loop; loop = loop->outer)
            if (loop == event.loop) events.push_back(other);
    return events;
}

bool variesInLoopOf(const Event &event, const Term *term) {
    return term && term->newestVarying >= event.loop->iteration->id;
}

bool isGpuWork(const Event *event) {
    return event->is<Launch, event::GraphLaunch>() ||
           (event->is<event::Computation>() && event->api && event->api->isCuda());
}

bool happensWith(const Trace &trace, const Event &event, const Event &other) {
    return trace.terms.beyond(event.guard, other.guard)->is(1);
}

std::string howOften(const Event &event) {
    const std::optional<int64_t> repeats = repeatsOf(event);
    return repeats ? phrase("{0} times", *repeats) : "in each iteration of a loop";
}

} // namespace cudalint
