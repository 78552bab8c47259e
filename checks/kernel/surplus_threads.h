#pragma once

#include "analysis/queries/kernels.h"
#include "checks/finding.h"
#include "checks/unit.h"

namespace cudalint {

/// The buffer's size is not in sight, but a grid that is rounded up says where it ends.
std::optional<Finding> findSurplusThreads(const Unit &unit, const KernelRun &kernel);

} // namespace cudalint
