#pragma once

#include "checks/finding.h"

namespace cudalint {

class Unit;

/// The code that the device side skipped under a test of `__CUDA_ARCH__` and that may be host code. Where there is
/// any, the file is worth a second parse.
std::vector<Span> skippedHostCode(const Unit &unit);

} // namespace cudalint
