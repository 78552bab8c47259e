#pragma once

#include "analysis/queries/kernels.h"
#include "checks/finding.h"
#include "checks/unit.h"

namespace cudalint {

/// The buffer's size is not in sight, but the kernel's own guards say where it ends.
std::optional<Finding> findGuardContradiction(const Unit &unit, const KernelRun &kernel);

} // namespace cudalint
