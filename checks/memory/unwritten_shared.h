#pragma once

#include "analysis/queries/kernels.h"
#include "checks/finding.h"
#include "checks/unit.h"

namespace cudalint {

/// Reads of shared memory that no thread has written, whose garbage gets into global memory.
Findings findUnwrittenShared(const Unit &unit, const KernelRun &kernel);

} // namespace cudalint
