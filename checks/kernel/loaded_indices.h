#pragma once

#include "analysis/queries/kernels.h"
#include "checks/finding.h"
#include "checks/unit.h"

namespace cudalint {

/// An index from data, into a region of known size.
Findings findLoadedOverruns(const Unit &unit, const KernelRun &kernel);

} // namespace cudalint
