#include "analysis/queries/judge/conditions.h"
#include "analysis/queries/lifetimes.h"
#include "checks/check.h"
#include "checks/evidence/timeline.h"
#include "checks/flow_findings.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
A stream, an event and device memory belong to the device that was current when they were made. A launch fails on a
stream of another device, and so does the record of an event on a stream of another. A kernel reaches another device's
memory only after `cudaDeviceEnablePeerAccess`.

```cuda
cudaStreamCreate(&stream);                 // on device 0
cudaSetDevice(1);
fill<<<grid, block, 0, stream>>>(d);
```

Each thread of the host has its own current device, which starts as device 0. For the driver API it starts with no
context at all, so this also finds a thread that allocates or copies before `cuCtxSetCurrent`.

Copies, and waits for a stream or an event, work across devices. Memory is judged only in a whole program that nowhere
enables peer access.
)";

/// Of a handle or of memory; null if it was not made in sight.
const Event *originOf(const Term *handle) {
    const Event *origin = handle && handle->region ? handle->region->allocation : nullptr;
    return origin && origin->device ? origin : nullptr;
}

class Devices {
public:
    Devices(const Unit &unit, const Run &run, Findings &findings) : unit_(unit), run_(run), findings_(findings) {}

    void check(const Event &event) {
        const Argument stream = event.stream();
        const Event *ofStream = originOf(stream.term);
        if (const auto *launch = event.as<Launch>()) {
            compare(event, ofStream, event.device,
                    phrase("{0} is launched on a stream of another device", nameOf(event)));
            for (const Event *access :
                 run_.entry->isMain ? llvm::ArrayRef(launch->events) : llvm::ArrayRef<const Event *>())
                checkMemory(*access);
        }
        if (const auto *record = event.as<event::EventRecord>();
            record && (ofStream || !stream || stream.term->op == Op::Constant))
            compare(event, originOf(record->event.term), ofStream ? ofStream->device : event.device,
                    phrase("{0} records an event on a stream of another device", nameOf(event)));
        if (const auto *reading = event.as<event::TimeReading>(); reading && originOf(reading->event.term))
            compare(event, originOf(reading->start.term), originOf(reading->event.term)->device,
                    "the time between the events of two devices cannot be read");
    }

private:
    void checkMemory(const Event &access) {
        const Region *region = access.is<event::Access>() && access.target()->isCertain ? access.region() : nullptr;
        if (!isCudaAllocation(region) || region->space != Space::Device || region->allocation->inLaunch ||
            region->allocation->stream() || region->allocation->device == access.inLaunch->device || mayHavePeers() ||
            !happensForSomeThread(unit_.trace(), access))
            return;
        compare(
            *access.inLaunch, region->allocation, access.inLaunch->device,
            phrase("{0} uses {1} of another device, and nothing enables peer access", nameOf(access), nameOf(region)));
    }

    bool mayHavePeers() const {
        const auto isUnseen = [](const Event *event) {
            return event->is<event::UnseenCall>() && !event->get<event::UnseenCall>().startsThread;
        };
        return llvm::any_of(std::array{"EnablePeerAccess", "SetAccess", "nccl", "nvshmem", "MPI_"},
                            [&](const char *part) { return unit_.callsFunction(part); }) ||
               llvm::any_of(run_.events, isUnseen);
    }

    /// OpenMP gives a region threads with devices of their own, by a pragma that the AST does not show.
    bool mayBeInParallel(const Event &event) const {
        for (const CallStack *call = event.stack; call; call = call->caller)
            if (unit_.text(unit_.extentOf(call->function)).contains("pragma omp")) return true;
        return false;
    }

    void compare(const Event &use, const Event *origin, const Term *device, std::string message) {
        Terms &terms = unit_.trace().terms;
        if (!origin || !device || origin->device == device || reported_.contains(origin)) return;
        const std::optional<Witness> witness =
            findCertain(unit_.trace(), use.guard, terms.negate(terms.equal(origin->device, device)), Inputs::Places);
        if (!witness || mayBeInParallel(use) || mayBeInParallel(*origin)) return;
        reported_.insert(origin);
        Finding &finding = findings_.emplace_back(findingAt(unit_, use, std::move(message)));
        finding.witness = {phrase("it belongs to device {0}, and is used with device {1}",
                                  toString(witness->valueOf(origin->device)), toString(witness->valueOf(device)))};
        finding.notes.push_back({findingAt(unit_, *origin, "").span, "it is made here"});
    }

    const Unit &unit_;
    const Run &run_;
    Findings &findings_;
    llvm::DenseSet<const Event *> reported_;
};

/// The first thing that a new thread asks of CUDA needs a context of the driver.
void findThreadsWithoutContext(const Unit &unit, const Run &run, Findings &findings) {
    const Event *start = nullptr;
    for (const Event *event : run.events) {
        const auto *unseen = event->as<event::UnseenCall>();
        if (!unseen && !event->is<Launch>() && !(event->api && event->api->isCuda())) continue;
        const bool needsContext = event->api && event->api->library == Library::Driver && !event->stream() &&
                                  event->is<event::Allocation, event::Copy, event::Fill, event::HandleCreation>();
        bool isInThread = false;
        for (const CallStack *call = event->stack; start && call; call = call->caller)
            isInThread |= call->site == start->site;
        // The start of the thread is the one choice of a device so far.
        const auto isSinceStart = [&](unsigned order) { return order > start->order && order <= event->order; };
        if (isInThread && needsContext && llvm::count_if(run.deviceChoices, isSinceStart) == 1 &&
            mayHappen(unit.trace(), *event)) {
            findings.push_back(findingAt(
                unit, *event, phrase("{0} runs on a new thread, which has no current context", nameOf(*event))));
            findings.back().severity = Severity::Warning;
        }
        start = unseen && unseen->startsThread ? event : nullptr;
    }
}

Findings run(const Unit &unit) {
    Findings findings;
    for (const Run &entry : unit.trace().runs) {
        Devices devices(unit, entry, findings);
        for (const Event *event : entry.events) devices.check(*event);
        findThreadsWithoutContext(unit, entry, findings);
    }
    return findings;
}

const RegisteredCheck check({.name = "wrong-device",
                             .category = "streams",
                             .severity = Severity::Error,
                             .summary = "A stream, an event or memory is used on a device that it does not belong to",
                             .explanation = explanation,
                             .run = [](const Unit &unit) { return withTimelines(unit, run(unit)); }});

} // namespace
} // namespace cudalint
