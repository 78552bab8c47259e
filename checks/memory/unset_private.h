#pragma once

#include "analysis/queries/kernels.h"
#include "checks/finding.h"
#include "checks/unit.h"

namespace cudalint {

/// A thread's own variable that only one thread sets, and whose value in the others reaches memory.
Findings findUnsetPrivate(const Unit &unit, const KernelRun &kernel);

} // namespace cudalint
