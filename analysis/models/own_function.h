#pragma once

#include <string>

namespace cudalint {

/// A function of the project that stands for one of CUDA's. It is then taken at its word, and not followed.
struct OwnFunction {
    /// With its namespaces and classes, as in `pool::take`.
    std::string name;
    /// A function that allocates or frees, such as `cudaMalloc`; or `__syncthreads` or `__syncwarp`. Empty for one
    /// that computes on the buffers that its parameters name.
    std::string actsLike;
    /// The role of each parameter, as in `api/rows.h`. An allocator with no `out` returns the pointer. Empty if they
    /// are those of `actsLike`.
    std::string parameters;

    auto operator<=>(const OwnFunction &) const = default;
};

/// What is wrong with it, for the user; empty if nothing is.
std::string faultOf(const OwnFunction &function);

} // namespace cudalint
