#include "analysis/queries/costs/frequency.h"
#include "analysis/queries/costs/shared_bytes.h"
#include "analysis/queries/replay/replay.h"
#include "checks/check.h"
#include "checks/flow_findings.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
A multiprocessor hides the wait for memory by running other warps. A block that takes over half of its shared memory is
alone there, and if it is small, there are few others.

```cuda
smooth<<<blocks, 128, 200 * 1024>>>(d_in, d_out);     // 4 warps, where 64 fit
```

Ask for what the kernel uses, make the tiles smaller, or give the block more threads.

The sizes are those of the architecture that is linted for. A kernel with asynchronous copies or matrix operations is not
reported, since it hides its waits by other means.
)";

constexpr int64_t mostThreads = 256;
/// About twice the multiprocessors of a large GPU.
constexpr int64_t leastBlocks = 256;

struct Multiprocessor {
    int64_t kilobytes;
    int64_t warps;
};

/// From the table of compute capabilities in NVIDIA's programming guide.
Multiprocessor multiprocessorOf(int arch) {
    if (arch == 750) return {64, 32};
    if (arch < 800) return {arch == 500 || arch == 530 || arch == 600 || arch == 620 ? 64 : 96, 64};
    if (arch == 800 || arch == 870) return {164, arch == 800 ? 64 : 48};
    return arch < 900 || arch >= 1200 ? Multiprocessor{100, 48} : Multiprocessor{228, 64};
}

bool hidesWaitsByItself(const Event &event) {
    const auto *operation = event.as<event::WarpOperation>();
    return event.isAsynchronousAccess() || event.is<event::BarrierUse, event::Commit>() ||
           (operation && operation->pattern == event::WarpOperation::Pattern::Matrix);
}

Findings findIn(const Unit &unit, const KernelRun &kernel) {
    const Launch &launch = kernel.launch;
    const int64_t threads = countOf(launch.block).value_or(0);
    if (kernel.isImagined() || !launch.obstacle.empty() || threads == 0 || threads > mostThreads ||
        launch.sharedBytes.term->op != Op::Constant || countOf(launch.grid).value_or(leastBlocks) < leastBlocks ||
        !kernel.select(hidesWaitsByItself).empty())
        return {};
    const int64_t bytes = staticSharedBytesOf(launch) + static_cast<int64_t>(launch.sharedBytes.term->value);
    const int arch = unit.target().arch;
    const Multiprocessor has = multiprocessorOf(arch);
    const int64_t reserved = arch >= 800 ? 1024 : 0;
    if (2 * (bytes + reserved) <= has.kilobytes * 1024 || bytes + reserved > has.kilobytes * 1024) return {};
    Finding finding =
        findingAt(unit, kernel.event,
                  phrase("{0} KB of shared memory allow one block of {1} on a multiprocessor: {2} of {3} warps",
                         bytes / 1024, nameOf(kernel.event), llvm::divideCeil(threads, lanesPerWarp), has.warps));
    finding.witness = {phrase("sm_{0} has {1} KB, so two blocks fit with {2} KB each", arch / 10, has.kilobytes,
                              has.kilobytes / 2 - reserved / 1024)};
    return {finding};
}

const RegisteredCheck check({.name = "low-occupancy",
                             .category = "performance",
                             .severity = Severity::Note,
                             .profile = Profile::Performance,
                             .summary = "Shared memory allows only one small block on each multiprocessor",
                             .explanation = explanation,
                             .run = [](const Unit &unit) { return findInKernels(unit, findIn); }});

} // namespace
} // namespace cudalint
