#include "checks/check.h"
#include "checks/flow_findings.h"
#include "checks/kernel/certain_faults.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
A GPU loads and stores a value only at a multiple of its alignment: 16 bytes for a `float4`, 8 for a `double`. Any other
address ends the kernel with "misaligned address".

```cuda
float4 v = *(const float4 *)(matrix + row * 10);     // odd rows start at byte 40

extern __shared__ int counts[];
double *sums = (double *)(counts + 5);               // byte 20
```

Each row of a `wmma` tile must start at a multiple of 16 bytes, so its leading dimension is a multiple of 8 halves or
4 floats. The same goes for the rows of `ldmatrix`, and for an asynchronous copy of 16 bytes.

Pad the rows, or carve the regions of dynamic shared memory from the widest type down. For a pointer that comes from
elsewhere, only addresses that cannot all be aligned are reported.
)";

constexpr unsigned widestAccess = 16;

bool mayBeMisaligned(const Event &event) {
    if (!isCommonAccess(event)) return false;
    const auto &access = event.get<event::Access>();
    return access.alignment > 1 && access.alignment <= widestAccess &&
           commonFactorOf(access.buffer.offset) % access.alignment != 0;
}

void look(const Unit &unit, Replay &replay, Sightings &sightings) {
    // By event: the remainder that the start of a supplied buffer may make up for.
    llvm::DenseMap<const Event *, int64_t> remainders;
    for (const Index &block : replay.scenario.neighbourBlocks())
        replay.run(block, [&](const Event &event, const Lanes &active) {
            const auto &access = event.get<event::Access>();
            const Region *region = access.buffer.region;
            const Lanes &offset = replay.valueOf(access.buffer.offset);
            for (size_t thread = 0; thread < replay.threads() && !hasSighting(sightings, region); ++thread) {
                if (!active.holds(thread) || !offset.isKnown(thread)) continue;
                const int64_t remainder = offset.value(thread) & (access.alignment - 1);
                if (remainder ==
                    remainders.try_emplace(&event, region->space == Space::Unknown ? remainder : 0).first->second)
                    continue;
                Finding finding =
                    findingInKernel(unit, event,
                                    phrase("{0} {1} {2} at an address that is no multiple of {3}", nameOf(event),
                                           verbOf(event), nameOf(region), access.alignment));
                finding.witness = {phrase("{0} {1} {2} bytes at byte {3}", replay.nameOfThread(thread, block),
                                          verbOf(event), toString(access.bytes->value), offset.value(thread))};
                sightings.push_back(
                    {{region, {&event, nullptr}, Replay::Once | Replay::SeveralThreads},
                     std::move(finding),
                     {.harm = Harm::BadAccess, .blocks = {{block, block}}, .offset = offset.value(thread)}});
            }
        });
}

Findings findIn(const Unit &unit, const KernelRun &kernel) {
    return findCertainFaults(unit, kernel, {kernel.select(mayBeMisaligned)}, std::bind_front(look, std::cref(unit)));
}

const RegisteredCheck check({.name = "misaligned-access",
                             .category = "kernel",
                             .severity = Severity::Error,
                             .summary = "A load or a store is not at a multiple of its alignment",
                             .explanation = explanation,
                             .run = [](const Unit &unit) { return findInKernels(unit, findIn); }});

} // namespace
} // namespace cudalint
