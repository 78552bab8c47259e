#pragma once

#include "analysis/queries/kernels.h"
#include "checks/finding.h"
#include "checks/unit.h"

namespace cudalint {

/// The first of the wanted accesses that leaves a region of known size. One index usually overruns all its buffers.
std::optional<Finding> findOverrun(const Unit &unit, const KernelRun &kernel,
                                   llvm::function_ref<bool(const Event &)> wanted);

} // namespace cudalint
