#pragma once

#include "analysis/trace/events.h"

namespace cudalint {

/// Of the `__shared__` variables that the kernel uses.
int64_t staticSharedBytesOf(const Launch &launch);

} // namespace cudalint
