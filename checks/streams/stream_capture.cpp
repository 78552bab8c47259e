#include "analysis/queries/buffers.h"
#include "analysis/queries/captures.h"
#include "analysis/queries/lifetimes.h"
#include "analysis/queries/stream_order.h"
#include "checks/check.h"
#include "checks/evidence/timeline.h"
#include "checks/flow_findings.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
Between `cudaStreamBeginCapture` and `cudaStreamEndCapture`, work goes into a graph and does not run. So nothing can wait
for it, and a call that tries makes the whole capture fail.

```cuda
cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
scale<<<grid, block, 0, stream>>>(d);
cudaStreamSynchronize(stream);
```

The same goes for a wait for the device, for work on the legacy stream beside a stream that blocks it, and, unless the
mode is the relaxed one, for `cudaMalloc` and `cudaFree`. The legacy stream itself cannot be captured. A stream that
joins the capture by waiting for one of its events must be waited for in turn before the end.

A graph keeps addresses, not contents. This also finds memory that is freed, or a local variable that ends, before a
launch of the graph uses it.
)";

/// Of `cudaStreamCaptureMode`.
constexpr Int relaxedMode = 2;

bool isOnLegacyStream(const Trace &trace, const Event &event) {
    return (isOnDefaultStream(event) && !trace.hasPerThreadDefaultStream) ||
           (event.stream() && event.stream().term->is(1));
}

bool blocksLegacyStream(const Term *stream) {
    const auto *creation = stream->region && stream->region->allocation
                               ? stream->region->allocation->as<event::HandleCreation>()
                               : nullptr;
    return creation && (!creation->flags || creation->flags.term->is(0));
}

/// Null if the call may be made during the capture.
const char *whyIllegal(const Unit &unit, const Capture &capture, const Event &call) {
    const bool isOfCapture = call.stream() && llvm::is_contained(capture.streams, call.stream().term);
    if (const auto *wait = call.as<event::HostWait>()) {
        if (wait->event)
            return llvm::is_contained(capture.events, wait->event.term) ? "waits for an event that is being captured"
                                                                        : nullptr;
        return isOfCapture    ? "waits for a stream that is being captured"
               : wait->stream ? nullptr
                              : "waits for a device while one of its streams is being captured";
    }
    if (call.is<event::UnseenCall>()) return isOfCapture ? "asks about a stream that is being captured" : nullptr;
    const Term *mode = capture.begin->get<event::CaptureBegin>().mode.term;
    const bool managesMemory =
        call.is<event::Allocation>() ||
        (call.is<event::Release>() && call.api->effect == Effect::Free && isCudaAllocation(call.region()));
    if (managesMemory)
        return !call.stream() && mode->op == Op::Constant && mode->value != relaxedMode &&
                       !unit.callsFunction("ExchangeStreamCaptureMode")
                   ? "is not allowed during a capture in this mode"
                   : nullptr;
    const bool isWork = call.is<Launch, event::Copy, event::Fill>() && call.device == capture.begin->device;
    return isWork && isOnLegacyStream(unit.trace(), call) && blocksLegacyStream(capture.streams[0])
               ? "uses the legacy stream, which would have to wait for the capture"
               : nullptr;
}

void checkCalls(const Unit &unit, const Capture &capture, Findings &findings) {
    const Trace &trace = unit.trace();
    const Note begun{findingAt(unit, *capture.begin, "").span, "the capture begins here"};
    if (isOnLegacyStream(trace, *capture.begin)) {
        if (mayHappen(trace, *capture.begin))
            findings.push_back(findingAt(unit, *capture.begin, "the legacy default stream cannot be captured"));
        return;
    }
    if (!capture.end || !trace.solver.implies(capture.end->guard, capture.begin->guard)) return;
    for (const Event *call : capture.beside) {
        const char *cause = whyIllegal(unit, capture, *call);
        // Under a test of its own, the call may be switched off for the capture.
        if (!cause || !trace.solver.implies(capture.end->guard, call->guard) || !mayHappen(trace, *call)) continue;
        findings.push_back(findingAt(unit, *call, phrase("{0} {1}", nameOf(*call), cause)));
        findings.back().notes.push_back(begun);
        return;
    }
    for (const Event *work : capture.isExact ? capture.unjoined : Events()) {
        findings.push_back(
            findingAt(unit, *capture.end,
                      phrase("the capture ends, and its stream has not waited for {0} on another", nameOf(*work))));
        findings.back().notes.push_back({findingAt(unit, *work, "").span, "this work is not joined"});
    }
}

/// The call whose variable it is has returned.
bool hasEnded(const Region &region, const Event &event) {
    if (!region.frame || region.space != Space::Host || !region.frame->caller) return false;
    for (const CallStack *call = event.stack; call; call = call->caller)
        if (call == region.frame) return false;
    return true;
}

void checkLaunch(const Unit &unit, const Run &run, const Capture &capture, const Event &launch, Findings &findings) {
    const auto check = [&](const Event &use) {
        for (const Buffer *buffer : use.buffers()) {
            const Region *region = buffer->region;
            if (!region || !buffer->isCertain || region->tensor || use.is<event::Allocation, event::Release>() ||
                (use.is<event::Computation>() && region->space == Space::Host))
                continue;
            // What the graph allocates, each launch makes anew.
            if (llvm::is_contained(capture.work, region->allocation)) continue;
            const Event *end = releaseBefore(unit.trace(), run, launch, region);
            if (end ? end->order < use.order || llvm::is_contained(capture.work, end) : !hasEnded(*region, launch))
                continue;
            if (!unit.trace().solver.implies(launch.guard, issued(&use).guard) || !mayHappen(unit.trace(), launch))
                continue;
            Finding &finding =
                findings.emplace_back(findingAt(unit, launch,
                                                phrase("this graph uses {0}, which {1}", nameOf(unit, *buffer),
                                                       end ? "has been freed" : "has ended with its function"),
                                                {region}));
            finding.notes.push_back({findingAt(unit, use, "").span, "its address is captured here"});
            finding.notes.push_back(end ? Note{findingAt(unit, *end, "").span, "freed here"} : originOf(unit, region));
            return true;
        }
        return false;
    };
    for (const Event *work : capture.work)
        if (const auto *kernel = work->as<Launch>();
            kernel ? llvm::any_of(llvm::make_pointee_range(kernel->events), check) : check(*work))
            return;
}

Findings run(const Unit &unit) {
    Findings findings;
    for (const Run &entry : unit.trace().runs) {
        const std::vector<Capture> captures = capturesOf(unit.trace(), entry);
        for (const Capture &capture : captures) checkCalls(unit, capture, findings);
        for (const Event *event : entry.events)
            if (const Capture *capture = event->is<event::GraphLaunch>() ? captureOf(captures, entry, *event) : nullptr)
                checkLaunch(unit, entry, *capture, *event, findings);
    }
    return findings;
}

const RegisteredCheck check({.name = "stream-capture",
                             .category = "streams",
                             .severity = Severity::Error,
                             .summary = "A call breaks the capture of a graph, or a graph outlives its memory",
                             .explanation = explanation,
                             .run = [](const Unit &unit) { return withTimelines(unit, run(unit)); }});

} // namespace
} // namespace cudalint
