#pragma once

#include "analysis/queries/kernels.h"
#include "checks/finding.h"
#include "checks/unit.h"

namespace cudalint {

/// Pointers divide one shared buffer into parts, and one part runs into the next while both are in use.
Findings findOverlappingParts(const Unit &unit, const KernelRun &kernel);

} // namespace cudalint
