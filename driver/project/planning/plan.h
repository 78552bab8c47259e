#pragma once

#include "driver/project/flags/compile_flags.h"

#include <optional>
#include <string>
#include <vector>

namespace cudalint {

/// What the user asked to have linted.
struct PlanRequest {
    std::vector<std::string> paths;
    /// `-p`: a build folder or a database.
    std::string buildPath;
    /// `-I`, `-D`, `--arch` and what follows `--`, as nvcc or Clang arguments. They win over the build's.
    std::vector<std::string> compilerArguments;
    /// A resolved path among `paths` that an editor has open, so that it is a file even if nothing is there.
    std::string unsavedFile;
    /// Its text, where the plan is to go by that and not by the disk.
    std::optional<std::string> unsavedText{};
    /// The paths may be a list of changed files, so one that is gone or is no CUDA is passed over.
    bool skipsUnknown = false;
    /// The files lie in a temporary folder.
    bool isCopy = false;
};

enum class Compiler {
    Cuda,
    /// The build gives this file to the host compiler.
    Host,
    /// A C or C++ file by its name, of which no build description says otherwise.
    ProbablyHost,
};

/// One translation unit. Every path in a plan is absolute, with symbolic links resolved.
struct Job {
    std::string file;
    /// The project's top folder. Findings and edits stay below it.
    std::string root;
    Compiler compiler = Compiler::Cuda;
    CompileFlags flags;
    /// Where the flags come from, in words.
    std::string flagsOrigin;
    /// The user did not ask for this file: it is parsed for the sake of a header or fragment that it includes.
    bool onlyAsIncluder = false;
    /// The build lists it, but another source also includes it.
    bool hasIncluder = false;
    bool builtByMsvc = false;
    /// For the host compiler: it leads to CUDA, so its values are followed and its use of CUDA is judged.
    bool usesCuda = false;
    /// No later run will find it at this path, so no prefix is built for the sake of one.
    bool isCopy = false;

    bool isAnalysed() const { return compiler == Compiler::Cuda || usesCuda; }
};

/// A path that cannot be linted. The others still are.
struct PathProblem {
    std::string path;
    std::string cause;
};

struct Plan {
    /// Sorted by file.
    std::vector<Job> jobs;
    /// Headers and fragments that the user asked for and that another file includes, sorted. Each is parsed by itself
    /// only if no job turns out to reach it.
    std::vector<Job> included;
    std::vector<PathProblem> problems;
};

/// Throws InputError if there is no CUDA file at all.
void requireFiles(const Plan &plan, const PlanRequest &request);

} // namespace cudalint
