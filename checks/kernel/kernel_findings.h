#pragma once

#include "analysis/queries/kernels.h"
#include "checks/finding.h"
#include "checks/unit.h"

// How the checks on kernels word and place what they find.

namespace cudalint {

/// All that `look` finds in the unit's runs. A warning is taken to rest on samples of the launch's inputs.
Findings findInKernels(const Unit &unit, llvm::function_ref<Findings(const Unit &, const KernelRun &)> look);

/// Where the project's code has it: at its site, or at the call that leads there.
Span placeOf(const Unit &unit, const Event &event);
/// What else has a part in a fault.
struct Involved {
    /// Such as the other access of a race.
    const Event *partner = nullptr;
    /// With another shape of the launch, nothing might be wrong.
    bool restsOnLaunch = false;
};

/// A finding at the event, with notes on the calls that lead there. If the event is in a helper that only does as it is
/// told, the finding is at the call that is at fault. It blames the event and its region, and is a symptom of whatever
/// blames the whole launch.
Finding findingInKernel(const Unit &unit, const Event &event, std::string message, Involved involved = {});

void addLaunchNote(const Unit &unit, const KernelRun &kernel, const Scenario &scenario, Finding &finding);

/// "reads", "writes" or "updates".
const char *verbOf(const Event &access);
/// Such as "s[3]", or "byte 6 of 's'".
std::string nameOfElement(const Unit &unit, const Event &access, int64_t offset);

/// A buffer of `size` elements against the range that the threads reach, on one line.
std::string pictureOf(int64_t size, int64_t begin, int64_t end);

} // namespace cudalint
