#pragma once

#include <cstdint>

namespace cudalint {

// In bytes. Each gives the greatest number where the system does not say.

/// What the machine has free now. A container's limit does not show in it.
uint64_t availableMemory();
uint64_t memoryLimitOfContainer();

} // namespace cudalint
