#pragma once

#include "checks/unit.h"

namespace cudalint {

/// Stores of the host past the end of a buffer that CUDA allocates, copies or gives to a kernel.
Findings findHostOverruns(const Unit &unit);

} // namespace cudalint
