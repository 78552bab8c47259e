#include "analysis/queries/lifetimes.h"
#include "checks/check.h"
#include "checks/flow_findings.h"
#include "checks/performance/hot_loops.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
`cudaMalloc` and `cudaFree` go through the driver and often the operating system, and `cudaFree` waits for the device.
The pair takes longer than many a kernel.

```cuda
for (int step = 0; step < 1000; ++step) {
    cudaMalloc(&d_scratch, bytes);
    advance<<<grid, block>>>(d_state, d_scratch);
    cudaFree(d_scratch);
}
```

Allocate once before the loop, or use `cudaMallocAsync`, which keeps a pool. It is reported if each iteration allocates
and frees the same size for work on the GPU, and the loop runs at least 100 times or as often as an input says.
)";

std::optional<Finding> judge(const Unit &unit, const Run &run, const Event &event) {
    const auto *allocation = event.as<event::Allocation>();
    const Region *region = event.region();
    if (!allocation || allocation->stream || !isCudaAllocation(region) || !region->size || region->size->has(Opaque) ||
        variesInLoopOf(event, region->size) || !event.device || variesInLoopOf(event, event.device))
        return std::nullopt;
    const Events loop = loopAround(run, event);
    const auto release = llvm::find_if(
        loop, [&](const Event *other) { return other->is<event::Release>() && other->region() == region; });
    const auto goesWithIt = [&](const Event *work) {
        return isGpuWork(work) && happensWith(unit.trace(), event, *work);
    };
    // Beside a loop of its own, the pair costs little.
    const auto repeatsWork = [&](const Event *work) { return isGpuWork(work) && work->loop != event.loop; };
    if (release == loop.end() || llvm::none_of(loop, goesWithIt) || llvm::any_of(loop, repeatsWork))
        return std::nullopt;
    Finding finding = findingAt(unit, event,
                                phrase("{0} is allocated and freed {1}, where once would do",
                                       nameOf(unit, allocation->buffer), howOften(event)));
    finding.notes.push_back({findingAt(unit, **release, "").span, "freed here"});
    return finding;
}

const RegisteredCheck check({.name = "allocation-in-loop",
                             .category = "performance",
                             .severity = Severity::Note,
                             .profile = Profile::Performance,
                             .summary = "A hot loop allocates and frees the same memory again and again",
                             .explanation = explanation,
                             .run = [](const Unit &unit) { return findInHotLoops(unit, judge); }});

} // namespace
} // namespace cudalint
