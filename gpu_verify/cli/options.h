#pragma once

#include "proof/toolchain.h"

#include <algorithm>
#include <chrono>
#include <thread>

namespace gpu_verify {

/// An empty path is an option that was not given.
struct Options {
    /// Set if the call asks for this text and nothing else.
    std::string help;
    std::filesystem::path corpus = "corpus";
    std::vector<std::string> select;
    std::filesystem::path changedSince;
    std::filesystem::path passedCache;
    std::filesystem::path json;
    std::filesystem::path junit;
    std::filesystem::path markdown;
    /// The program whose reproducers are run in place of the proofs.
    std::filesystem::path cudalint;
    std::filesystem::path findings;
    unsigned jobs = std::max(1U, std::thread::hardware_concurrency());
    std::chrono::seconds timeout{60};
    ToolchainRequest toolchain;
};

/// Throws for a wrong call.
Options parseOptions(const std::vector<std::string> &arguments);

} // namespace gpu_verify
