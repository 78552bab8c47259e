#include "analysis/queries/buffers.h"
#include "analysis/queries/lifetimes.h"
#include "checks/check.h"
#include "checks/flow_findings.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
The buffer was freed before this use, by a call, by a destructor or by `cudaDeviceReset`. The pointer may have been
copied on the way, also into a struct on the device.

```cuda
cudaMemcpy(d_palette, palette, sizeof(Palette), cudaMemcpyHostToDevice);
delete palette;                  // its destructor frees the shades
paint<<<1, n>>>(d_palette);      // which the device's copy still points to
```

A use counts only if the free happens whenever the use does. Host memory that CUDA never touches is left to other tools.
)";

bool usesMemory(const Event &event) { return event.is<event::Access, event::Copy, event::Fill, event::Computation>(); }

Findings run(const Unit &unit) {
    Findings findings;
    for (const Run &entry : unit.trace().runs) {
        llvm::DenseSet<const Region *> reported;
        forEachEvent(entry, [&](const Event &event) {
            if (!usesMemory(event)) return;
            for (const Buffer *buffer : event.buffers()) {
                const Region *region = buffer->region;
                const bool concernsCuda =
                    event.inLaunch || (event.api && event.api->isCuda()) || isCudaAllocation(region);
                if (!region || !concernsCuda || !buffer->isCertain || reported.contains(region)) continue;
                const Event *release = releaseBefore(unit.trace(), entry, event, region);
                if (!release || !mayHappen(unit.trace(), event)) continue;
                reported.insert(region);
                Finding finding = findingAt(
                    unit, event, phrase("{0} uses {1} after it was freed", nameOf(event), nameOf(unit, *buffer)),
                    {region});
                const Finding freed = findingAt(unit, *release, "");
                finding.notes.push_back(
                    {freed.span, release->is<event::Reset>() ? "released by this reset" : "freed here"});
                llvm::append_range(finding.notes, freed.notes);
                finding.notes.push_back(originOf(unit, region));
                findings.push_back(std::move(finding));
            }
        });
    }
    return findings;
}

const RegisteredCheck check({.name = "use-after-free",
                             .category = "memory",
                             .severity = Severity::Error,
                             .summary = "A copy, a kernel or the host uses memory that has been freed",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
