#pragma once

#include "driver/project/flags/compile_flags.h"

#include <set>

namespace cudalint {

/// Sources that a build script compiles with the same arguments. Paths are absolute.
struct ScriptedTarget {
    std::string name;
    /// The script that declares it.
    std::string script;
    /// Empty where the script's rule is for any CUDA file below its folder.
    std::vector<std::string> sources;
    /// As nvcc would get them, and the folder that relative paths in them start from.
    std::vector<std::string> arguments;
    std::string directory;
};

/// A line that could not be understood, and that might have set a flag. Reading goes on after it.
struct ScriptProblem {
    std::string script;
    int line = 0;
    std::string cause;
};

/// An option of the build that was given a value other than its default, so that the CUDA code is built.
struct ScriptChoice {
    std::string option;
    std::string value;
};

/// What a build script and those that it includes would do with CUDA on. It is read as text: nothing is run.
struct ScriptReading {
    std::vector<ScriptedTarget> targets;
    std::vector<GeneratedHeader> generatedHeaders;
    std::vector<ScriptChoice> choices;
    std::vector<ScriptProblem> problems;
    std::set<std::string> filesRead;
};

} // namespace cudalint
