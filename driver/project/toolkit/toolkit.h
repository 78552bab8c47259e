#pragma once

#include <optional>
#include <string>
#include <vector>

namespace cudalint {

struct Toolkit {
    std::string root;
    /// The folder of `cuda_runtime.h`, then that of CCCL where it is separate.
    std::vector<std::string> includeDirs;
    /// As in `CUDA_VERSION`: 12090 is 12.9.
    int version = 0;
    /// Empty where only headers are installed.
    std::string nvcc;
    /// How it was found: `--cuda-path`, `CUDA_HOME`...
    std::string foundBy;

    /// Such as "12.9".
    std::string versionText() const;
};

/// Tries `cudaPath`, `CUDA_PATH`, `CUDA_HOME`, nvcc on the PATH, then the usual places. Runs no program.
/// Throws InputError if `cudaPath` is given and holds no toolkit.
std::optional<Toolkit> findToolkit(const std::string &cudaPath);

} // namespace cudalint
