#pragma once

#include <string>
#include <vector>

namespace cudalint {

/// A header that the build would write, made in memory.
struct GeneratedHeader {
    /// Where the build would put it.
    std::string path;
    /// Such as `config.h.in`.
    std::string source;
    std::string text;

    bool operator==(const GeneratedHeader &) const = default;
};

/// All that cudalint takes from a command line. Nothing else of it reaches Clang or nvcc, so a database cannot load a
/// plugin or write a file. Paths are absolute.
struct CompileFlags {
    std::vector<std::string> includeDirs;
    /// For `#include "..."` alone.
    std::vector<std::string> quoteIncludeDirs;
    std::vector<std::string> systemIncludeDirs;
    std::vector<std::string> forcedIncludes;
    std::vector<GeneratedHeader> generatedHeaders;
    /// `-DNAME[=VALUE]` and `-UNAME`, in their order.
    std::vector<std::string> macros;
    /// Host compiler switches that change what parses, as Clang spells them: `-fopenmp`, `-mavx2`.
    std::vector<std::string> languageOptions;
    /// Such as `c++17` or `gnu++17`; empty for the default.
    std::string standard;
    /// The newest target, such as `sm_90a`; empty where none is named.
    std::string arch;
    /// Every target, as in `__CUDA_ARCH_LIST__`: ascending, and 900 for `sm_90a`.
    std::vector<int> archList;
    /// That of the toolkit which the build names, as in `CUDA_VERSION`; 0 if it names none.
    int toolkitVersion = 0;
    /// The build's own command for this file is known, so a switch that is absent here is really off.
    bool fromBuild = false;
    bool relaxedConstexpr = false;
    bool extendedLambda = false;
    bool relocatableDeviceCode = false;
    bool perThreadDefaultStream = false;
    /// The build compiles CUDA with Clang, not with nvcc.
    bool builtByClang = false;
    /// Clang compiles this host file, or is the compiler that nvcc hands host code to.
    bool hostCompilerIsClang = false;

    bool operator==(const CompileFlags &) const = default;
};

} // namespace cudalint
