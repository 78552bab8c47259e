#include "analysis/queries/buffers.h"
#include "analysis/queries/stream_order.h"
#include "checks/check.h"
#include "checks/evidence/timeline.h"
#include "checks/flow_findings.h"
#include "checks/pytorch/tensor_uses.h"
#include "checks/streams/stream_fixes.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
PyTorch does its work on the current stream, which a caller changes with `torch.cuda.stream(...)` and which CUDA graphs
capture. Work on the default stream is then out of order with what makes and uses its tensors.

```cuda
scale<<<grid, block>>>(x.data_ptr<float>());   // needs: 0, at::cuda::getCurrentCUDAStream()
cudaDeviceSynchronize();                       // stalls all streams, and cannot be captured
```

Both are harmless as long as every caller stays on the default stream, so this is in the `strict` profile. An operator
that also uses the current stream is reported by `wrong-stream`. The fix gives a launch the current stream, if the file
includes its header and the operator has no other work on the default stream.
)";

bool isWorkOnDefaultStream(const Event &event) {
    return (event.is<Launch>() ||
            (event.is<event::Copy, event::Fill, event::Computation>() && event.api && event.api->isCuda())) &&
           isOnDefaultStream(event);
}

/// The rest of the operator's work would be left behind on the default stream.
bool canMoveLaunches(const Unit &unit, const Run &entry, const Event &launch) {
    const auto staysBehind = [](const Event *event) {
        return isWorkOnDefaultStream(*event) &&
               !(event->is<Launch>() && usesTensor(*event) && event->stream().isLeftOut());
    };
    Span start = unit.span(launch.site);
    start.begin = 0;
    const llvm::StringRef before = unit.text(start);
    return llvm::none_of(entry.events, staysBehind) && before.contains("ATen/cuda/CUDAContext.h");
}

Findings run(const Unit &unit) {
    Findings findings;
    for (const Run &entry : unit.trace().runs) {
        if (!entry.torch || entry.entry->isMain) continue;
        for (const Event *event : entry.events) {
            const auto *wait = event->as<event::HostWait>();
            if (wait && !wait->stream && !wait->event)
                findings.push_back(findingAt(unit, *event, "an operator waits for the whole device"));
            if (!isWorkOnDefaultStream(*event) || !usesTensor(*event)) continue;
            Finding &finding = findings.emplace_back(
                findingAt(unit, *event,
                          phrase("{0} runs on the default stream, and not on PyTorch's current one", nameOf(*event))));
            if (event->is<Launch>() && finding.span && canMoveLaunches(unit, entry, *event))
                finding.fix = giveStream(unit, *event,
                                         [](Rewrite &, const Place &) { return "at::cuda::getCurrentCUDAStream()"; });
        }
    }
    return findings;
}

const RegisteredCheck
    check({.name = "tensor-stream",
           .category = "pytorch",
           .severity = Severity::Warning,
           .profile = Profile::Strict,
           .summary = "An operator works beside PyTorch's current stream, or waits for the whole device",
           .explanation = explanation,
           .run = [](const Unit &unit) { return withTimelines(unit, run(unit)); }});

} // namespace
} // namespace cudalint
