#include "checks/evidence/timeline.h"

#include "analysis/queries/buffers.h"
#include "analysis/queries/stream_order.h"
#include "checks/flow_findings.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

using namespace event;

/// On each side of a step at fault.
constexpr ptrdiff_t stepsAround = 3;

bool isStep(const Event &event) {
    return event.is<Launch, HostWait, StreamWait, EventRecord, TimeReading, StreamWork, CaptureBegin, CaptureEnd,
                    GraphLaunch>() ||
           (event.is<Copy, Fill, Computation>() && event.api && event.api->isCuda()) ||
           (event.is<Allocation, Release>() && event.stream());
}

bool isOnHost(const Event &event) { return event.is<HostWait, TimeReading>() || !isStep(event); }

bool blocksHost(const Event &work) {
    const auto *computation = work.as<Computation>();
    return computation ? computation->timing != Computation::Timing::Enqueued : work.is<Copy>() && !work.stream();
}

/// The work is over when `later` begins, or when that returns.
bool ends(const Event &work, const Event &later) {
    if (const auto *wait = later.as<HostWait>())
        return !wait->event && (!wait->stream || ownStreamOf(later) == ownStreamOf(work));
    return !isOnHost(later) && ownStreamOf(later) == ownStreamOf(work);
}

std::string labelOf(const Event &event) {
    if (!event.is<Access>() || !event.region()) return nameOf(event);
    return phrase("{0} {1}", event.accesses(Access::Mode::Read) ? "reads" : "writes", nameOf(event.region()));
}

/// The one nearest before `fault`, or else after it.
const Event *partnerOf(const Unit &unit, const Run &run, const Event &fault, const Finding &finding) {
    for (const Note &note : finding.notes) {
        const Event *partner = nullptr;
        for (const Event *event : run.events)
            if ((!partner || event->order < fault.order) && (isStep(*event) || event->api) &&
                findingAt(unit, *event, "").span == note.span)
                partner = event;
        if (partner) return partner;
    }
    return nullptr;
}

Events stepsAbout(const Run &run, const Event &fault, const Event *partner) {
    const auto isAtFault = [&](const Event *event) { return event == &fault || event == partner; };
    Events all;
    llvm::copy_if(run.events, std::back_inserter(all),
                  [&](const Event *event) { return isAtFault(event) || isStep(*event); });
    Events steps;
    for (auto step = all.begin(); step != all.end(); ++step)
        if (std::any_of(step - std::min(stepsAround, step - all.begin()),
                        step + std::min(stepsAround + 1, all.end() - step), isAtFault))
            steps.push_back(*step);
    return steps;
}

Timeline draw(const Unit &unit, const Run &run, const Event &fault, const Event *partner) {
    Events steps = stepsAbout(run, fault, partner);
    const bool comesRound = partner && partner->order >= fault.order && fault.loop;
    if (comesRound) {
        std::erase_if(steps, [&](const Event *step) { return !step->loop && step->order > partner->order; });
        steps.push_back(&fault);
    }
    // So that the first is seen to last until the second, what follows it on its stream is left out.
    const auto first = llvm::find(steps, partner);
    if (const auto second = std::find(first + (first != steps.end()), steps.end(), &fault);
        second != steps.end() && !isOnHost(*partner))
        steps.erase(std::remove_if(first + 1, second,
                                   [&](const Event *step) { return !isOnHost(*step) && ends(*partner, *step); }),
                    second);
    Timeline timeline{.lanes = {"host"}};
    llvm::SmallDenseMap<const Term *, unsigned> lanes;
    for (const auto &[index, step] : llvm::enumerate(steps)) {
        unsigned lane = 0;
        if (!isOnHost(*step)) {
            const auto [known, isNew] = lanes.try_emplace(ownStreamOf(*step), timeline.lanes.size());
            if (isNew)
                timeline.lanes.push_back(!ownStreamOf(*step)   ? "the default stream"
                                         : step->stream().site ? "'" + unit.text(step->stream().site) + "'"
                                                               : "a library's stream");
            lane = known->second;
        }
        unsigned until = index + 1;
        const bool goesOn = (step == partner || step->is<Launch, Copy, Fill, Computation, GraphLaunch, StreamWork>()) &&
                            lane != 0 && !blocksHost(*step);
        while (goesOn && until < steps.size() && !ends(*step, *steps[until])) ++until;
        const bool isRepeat = comesRound && index + 1 == steps.size();
        timeline.steps.push_back({.lane = lane,
                                  .label = labelOf(*step) + (isRepeat ? ", next iteration" : ""),
                                  .span = findingAt(unit, *step, "").span,
                                  .until = until,
                                  .isWait = step->is<HostWait, StreamWait>(),
                                  .isAtFault = isRepeat || step == partner || (step == &fault && !comesRound)});
    }
    return timeline;
}

} // namespace

Findings withTimelines(const Unit &unit, Findings findings) {
    std::multimap<std::string, Finding *> byEvent;
    for (Finding &finding : findings)
        if (!finding.causes.empty()) byEvent.emplace(finding.causes[0], &finding);
    if (byEvent.empty()) return findings;
    for (const Run &run : unit.trace().runs)
        forEachEvent(run, [&](const Event &event) {
            for (const auto &entry : llvm::make_range(byEvent.equal_range(causeOf(&event)))) {
                const Event &fault = issued(&event);
                entry.second->picture.timeline = draw(unit, run, fault, partnerOf(unit, run, fault, *entry.second));
            }
        });
    return findings;
}

} // namespace cudalint
