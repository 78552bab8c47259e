#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace gpu_verify {

/// What the search for tools depends on. Tests pass their own.
struct Environment {
    std::vector<std::filesystem::path> toolFolders;
    /// CUDA_VISIBLE_DEVICES
    std::optional<std::string> visibleDevices;
    /// PYTORCH_ROOT
    std::filesystem::path pytorch{};

    static Environment ofThisProcess();
};

struct ToolchainRequest {
    std::filesystem::path nvcc;
    std::string arch;
    bool compileOnly = false;
};

struct Toolchain {
    /// Empty if there is none.
    std::filesystem::path nvcc;
    std::string toolkit;
    /// The folder with its `include` and `lib`; empty if there is none.
    std::filesystem::path pytorch;
    /// Empty for nvcc's default.
    std::string arch;
    /// Why programs will not be run. The members after it are set only when it is empty.
    std::string obstacle;
    std::filesystem::path sanitizer;
    std::string card;
    std::string driver;

    bool canRun() const { return obstacle.empty(); }
};

Toolchain findToolchain(const ToolchainRequest &request, const Environment &environment);

} // namespace gpu_verify
