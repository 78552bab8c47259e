#pragma once

#include <string_view>

/// Each gives a version as in `CUDA_VERSION`, or 0 if there is none to be found.
namespace cudalint {

/// `folder` is that of `cuda_runtime.h`.
int toolkitVersionInHeaders(std::string_view folder);
/// By the name of a toolkit's root or include folder, which need not be on this machine:
/// `/usr/local/cuda-11.8/include`.
int toolkitVersionInPath(std::string_view folder);
/// Of a name that starts like `CUDA 10.1`, `cuda-11.8.0` or `CUDA/v9.0`.
int toolkitVersionInName(std::string_view name);

} // namespace cudalint
