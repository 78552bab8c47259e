#pragma once

#include "driver/project/doctor/setup_fault.h"
#include "driver/project/toolkit/toolkit.h"

#include <string_view>

namespace cudalint {

struct HostCompiler {
    std::string program;
    bool isClang = false;
    /// Empty where it is not known.
    std::string version;
};

/// The gcc on the PATH, which is what nvcc takes, or else the clang. Runs it to learn its version.
std::optional<HostCompiler> findHostCompiler();
/// A compiler that the build names is never run, so its version is known only from a name like `g++-14`.
HostCompiler hostCompilerNamed(std::string_view program);

std::optional<SetupFault> checkHostCompiler(const HostCompiler &compiler, const Toolkit &toolkit);

} // namespace cudalint
