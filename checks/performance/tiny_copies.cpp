#include "checks/check.h"
#include "checks/flow_findings.h"
#include "checks/performance/hot_loops.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
Each copy costs some microseconds whatever its size, and in that time the bus could move about 100 KB.

```cuda
for (int i = 0; i < n; ++i) cudaMemcpy(d_values + i, &values[i], sizeof(float), cudaMemcpyHostToDevice);
```

Gather the pieces and copy them at once; `cudaMemcpy2D` takes rows with gaps between them. It is reported for copies of up
to 4 KB that move on through a buffer, in a loop that launches nothing and runs at least 100 times or as often as an input
says.
)";

constexpr Int mostBytes = 4096;

std::optional<Finding> judge(const Unit &unit, const Run &run, const Event &event) {
    const auto *copy = event.as<event::Copy>();
    const Term *bytes = copy && !copy->extent.height ? copy->extent.bytes.term : nullptr;
    if (!bytes || bytes->op != Op::Constant || bytes->value > mostBytes) return std::nullopt;
    // One for each stream or device is needed, and so is one whose result may end the loop.
    if (variesInLoopOf(event, copy->stream.term) || variesInLoopOf(event, event.device) || event.guard->has(Data))
        return std::nullopt;
    const auto movesOnInDevice = [&](const Buffer &side) {
        return side.term &&
               (side.statedSpace == Space::Device || (side.region && side.region->space == Space::Device)) &&
               !unit.trace().terms.slopeOf(side.term, event.loop->iteration)->is(0);
    };
    const auto mayComputeBetween = [](const Event *other) {
        return isGpuWork(other) || other->is<event::UnseenCall>();
    };
    if ((!movesOnInDevice(copy->to) && !movesOnInDevice(copy->from)) ||
        llvm::any_of(loopAround(run, event), mayComputeBetween))
        return std::nullopt;
    return findingAt(unit, event,
                     phrase("{0} copies {1} {2}, where one copy would do", nameOf(event),
                            counted(static_cast<int64_t>(bytes->value), "byte"), howOften(event)));
}

const RegisteredCheck check({.name = "tiny-copies",
                             .category = "performance",
                             .severity = Severity::Note,
                             .profile = Profile::Performance,
                             .summary = "A hot loop copies a buffer in small pieces",
                             .explanation = explanation,
                             .run = [](const Unit &unit) { return findInHotLoops(unit, judge); }});

} // namespace
} // namespace cudalint
