#pragma once

#include "analysis/queries/costs/frequency.h"
#include "checks/unit.h"

namespace cudalint {

/// All that `look` finds among the host's calls of CUDA that lie in hot loops.
Findings findInHotLoops(const Unit &unit,
                        llvm::function_ref<std::optional<Finding>(const Unit &, const Run &, const Event &)> look);

/// The events in the same innermost loop, or in loops within that.
Events loopAround(const Run &run, const Event &event);

/// It may differ between the iterations of the event's innermost loop. `term` may be null.
bool variesInLoopOf(const Event &event, const Term *term);

/// A launch, or a library's computation.
bool isGpuWork(const Event *event);

/// It happens whenever the other does, and not just now and then.
bool happensWith(const Trace &trace, const Event &event, const Event &other);

/// "1000 times", or "in each iteration of a loop".
std::string howOften(const Event &event);

} // namespace cudalint
