#include "checks/check.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/kernel/races.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
Whether these accesses race depends on the data, of which you may know more than the analysis does.

```cuda
histogram[key[i]]++;                  // unless all keys differ
if (in[i] > limit) found[0] = i;      // unless one element at most passes
if (best[0] < x) atomicMax(best, x);  // a plain read that an atomic may overtake
```

Use an atomic, or suppress the finding with a comment that says why the data rules it out. A plain store through an
index from data, as in `out[order[i]] = x`, is taken to be a permutation.
)";

Findings run(const Unit &unit) {
    return findInKernels(
        unit, [&](const Unit &, const KernelRun &kernel) { return findRaces(unit, kernel, RaceKind::Possible); });
}

const RegisteredCheck check({.name = "possible-race",
                             .category = "kernel",
                             .severity = Severity::Warning,
                             .profile = Profile::Strict,
                             .summary = "Threads race for some data",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
