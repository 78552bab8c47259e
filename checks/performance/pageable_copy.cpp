#include "analysis/queries/buffers.h"
#include "analysis/queries/lifetimes.h"
#include "checks/check.h"
#include "checks/flow_findings.h"
#include "checks/performance/hot_loops.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
The GPU can copy only from and to pinned memory. So the driver passes pageable memory through a buffer of its own, and
the host does that work in the call. The copy is then slower, and overlaps with little.

```cuda
float *batch = (float *)malloc(bytes);
for (int i = 0; i < batches; ++i) cudaMemcpyAsync(d_batch, batch, bytes, cudaMemcpyHostToDevice, stream);
```

Allocate with `cudaMallocHost`, or pin with `cudaHostRegister`. Pinning takes time too, so it is reported for a copy of
over 64 KB that is repeated with the same buffer.
)";

/// A smaller copy travels with its command.
constexpr Int mostBytesInCommand = Int{64} * 1024;
constexpr int64_t leastRepeats = 8;

std::optional<Finding> judge(const Unit &unit, const Run &run, const Event &event) {
    const auto *copy = event.as<event::Copy>();
    const Term *bytes =
        copy && copy->stream && !copy->extent.height && isCudaTransfer(event) ? copy->extent.bytes.term : nullptr;
    if (!bytes || bytes->has(Opaque) || bytes->range.high <= mostBytesInCommand) return std::nullopt;
    const auto isPageable = [](const Buffer &side) {
        return side.region && side.isCertain && side.region->space == Space::Host && !side.region->isRegistered &&
               !side.region->tensor;
    };
    if (isPageable(copy->from) == isPageable(copy->to)) return std::nullopt;
    const Buffer &host = isPageable(copy->from) ? copy->from : copy->to;
    const Events &uses = run.eventsOn(host.region);
    // Code that is not in sight may pin it.
    if (llvm::any_of(uses, [](const Event *use) { return use->is<event::Escape>(); })) return std::nullopt;
    const bool outlivesLoop = event.loop && (!host.region->allocation || host.region->allocation->loop != event.loop);
    const auto unrolled = llvm::count_if(uses, [&](const Event *use) { return use->site == event.site; });
    const int64_t repeats = unrolled * (outlivesLoop ? repeatsOf(event).value_or(leastRepeats) : 1);
    if (repeats < leastRepeats || !mayHappen(unit.trace(), event)) return std::nullopt;
    Finding finding =
        findingAt(unit, event,
                  phrase("{0} is pageable, so {1} passes it through a buffer of the driver {2}", nameOf(unit, host),
                         nameOf(event), repeatsOf(event) ? phrase("{0} times", repeats) : howOften(event)));
    if (bytes->op == Op::Constant)
        finding.witness = {phrase("each time the host itself copies {0} KB", toString(bytes->value / 1024))};
    finding.notes.push_back(originOf(unit, host.region));
    return finding;
}

Findings run(const Unit &unit) {
    Findings findings;
    forEachEvent(unit.trace(), [&](const Run &entry, const Event &event) {
        if (std::optional<Finding> finding = judge(unit, entry, event)) findings.push_back(std::move(*finding));
    });
    return findings;
}

const RegisteredCheck check({.name = "pageable-copy",
                             .category = "performance",
                             .severity = Severity::Note,
                             .profile = Profile::Performance,
                             .summary = "An asynchronous copy is repeated with pageable memory",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
