#include "analysis/queries/costs/frequency.h"
#include "analysis/queries/replay/replay.h"
#include "checks/check.h"
#include "checks/flow_findings.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
A block is run in whole warps of 32 threads, and the lanes that it leaves over do nothing.

```cuda
scale<<<n, 1>>>(d_values);                     // 31 of 32 lanes are idle
scale<<<(n + 39) / 40, 40>>>(d_values, n);     // 24 of 64
```

Choose a multiple of 32, such as 128 or 256. It is reported if at least a fifth of the lanes are idle, in a grid that is
large enough to keep a GPU busy.
)";

/// With fewer, a GPU has lanes to spare anyway.
constexpr int64_t leastBlocks = 1024;

Findings findIn(const Unit &unit, const KernelRun &kernel) {
    const int64_t threads = countOf(kernel.launch.block).value_or(0);
    const auto lanes = static_cast<int64_t>(llvm::alignTo(threads, lanesPerWarp));
    if (kernel.isImagined() || threads == 0 || 5 * (lanes - threads) < lanes ||
        countOf(kernel.launch.grid).value_or(leastBlocks) < leastBlocks)
        return {};
    return {findingAt(unit, kernel.event,
                      phrase("a block of {0} leaves {1} of {2} lanes idle in {3}", counted(threads, "thread"),
                             lanes - threads, lanes, nameOf(kernel.event)))};
}

const RegisteredCheck check({.name = "partial-warp",
                             .category = "performance",
                             .severity = Severity::Note,
                             .profile = Profile::Performance,
                             .summary = "A block is no multiple of 32 threads, so lanes stay idle",
                             .explanation = explanation,
                             .run = [](const Unit &unit) { return findInKernels(unit, findIn); }});

} // namespace
} // namespace cudalint
