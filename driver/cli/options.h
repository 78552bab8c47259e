#pragma once

#include "checks/check.h"
#include "driver/project/plan.h"
#include "driver/run/cache.h"
#include "driver/run/worker_pool.h"

namespace cudalint {

enum class Command { Lint, ListChecks, Explain, Doctor, Clean };
enum class Format { Text, Json };

struct Options {
    Command command = Command::Lint;
    /// For `explain`, the paths are the checks' names.
    PlanRequest request;
    std::string cudaPath;
    bool noToolkit = false;

    Profile profile = Profile::Default;
    std::vector<std::string> select;
    std::vector<std::string> ignore;

    bool fix = false;
    bool unsafeFixes = false;
    bool diff = false;
    bool verify = false;

    Format format = Format::Text;
    std::string outputFile;
    /// Nothing for `never`.
    std::optional<Severity> failOn = Severity::Warning;
    bool timings = false;

    WorkerLimits limits;
    CacheSettings cache;
};

/// Returns nothing if it has printed the help or the version. Throws InputError for a wrong call.
std::optional<Options> parseOptions(std::vector<std::string> arguments);

} // namespace cudalint
