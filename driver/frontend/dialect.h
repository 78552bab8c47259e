#pragma once

#include "analysis/syntax/target.h"
#include "driver/project/planning/plan.h"
#include "driver/project/toolkit/toolkit.h"

namespace cudalint {

/// Where neither the user nor the build names one.
inline constexpr std::string_view defaultArch = "sm_90";

/// How Clang is to read a file.
struct Dialect {
    /// For `clang -cc1`, without the file.
    std::vector<std::string> arguments;
    Target target;
    std::string root;
    bool cuda = true;
    /// It is CUDA, or a host file that uses it.
    bool isAnalysed = true;
    std::vector<GeneratedHeader> generatedHeaders;
    /// More arguments, for a file that needs more of an installed PyTorch than the stand-ins have.
    std::vector<std::string> forPytorch{};
};

/// nvcc reads a file twice: for the device, with `__CUDA_ARCH__` defined, and for the host.
enum class Side { Device, Host };

/// Without a toolkit, our own declarations are used.
Dialect dialectFor(const Job &job, const std::optional<Toolkit> &toolkit, Side side);

/// Where `#include` looks, in order.
struct IncludePath {
    /// For `#include "..."` alone.
    std::vector<std::string> quoted;
    std::vector<std::string> user;
    std::vector<std::string> system;
};
IncludePath includePathOf(const Dialect &dialect);

} // namespace cudalint
