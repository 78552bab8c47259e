#pragma once

#include <cstdint>

namespace cudalint {

/// Where memory lies.
enum class Space : uint8_t {
    Unknown,
    /// Pageable host memory.
    Host,
    Pinned,
    Device,
    Managed,
    Constant,
    Shared,
    /// A thread's own variables.
    Local,
    /// A `cudaArray`, of which the program has only a handle.
    Array,
    /// A stream, an event or a function.
    Handle,
};

/// Where a function may run.
enum class ExecutionSpace : uint8_t { Host, Device, HostAndDevice, Kernel };

} // namespace cudalint
