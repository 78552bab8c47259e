#pragma once

#include "record/reproduction.h"

#include <filesystem>

namespace gpu_verify {

/// A fault that cudalint is to reproduce from any one of its findings.
struct Target {
    std::string name;
    Group group = Group::Other;
    /// The working directory of the calls, from which the places count.
    std::filesystem::path folder;
    std::vector<std::string> nvccFlags;
    std::vector<Finding> findings{};
    /// Why it has no findings, if it has none.
    std::string exemption{};
};

} // namespace gpu_verify
