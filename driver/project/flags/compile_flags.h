#pragma once

#include <string>
#include <vector>

namespace cudalint {

/// All that cudalint takes from a command line. Nothing else of it reaches Clang or nvcc, so a database cannot load a
/// plugin or write a file. Paths are absolute.
struct CompileFlags {
    std::vector<std::string> includeDirs;
    std::vector<std::string> systemIncludeDirs;
    std::vector<std::string> forcedIncludes;
    /// `-DNAME[=VALUE]` and `-UNAME`, in their order.
    std::vector<std::string> macros;
    /// Host compiler switches that change what parses, as Clang spells them: `-fopenmp`, `-mavx2`.
    std::vector<std::string> languageOptions;
    /// Such as `c++17`; empty for the default.
    std::string standard;
    /// The newest target, such as `sm_90a`; empty where none is named.
    std::string arch;
    /// The build's own command for this file is known, so a switch that is absent here is really off.
    bool fromBuild = false;
    bool relaxedConstexpr = false;
    bool extendedLambda = false;
    bool relocatableDeviceCode = false;
    bool perThreadDefaultStream = false;
    /// The build compiles CUDA with Clang, not with nvcc.
    bool builtByClang = false;

    bool operator==(const CompileFlags &) const = default;
};

} // namespace cudalint
