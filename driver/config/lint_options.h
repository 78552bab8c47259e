#pragma once

#include "driver/config/settings.h"
#include "driver/project/planning/plan_rules.h"
#include "driver/project/toolkit/toolkit.h"
#include "driver/run/cache.h"
#include "driver/run/worker_pool.h"

namespace cudalint {

/// The part of the command line that decides what is found.
struct LintOptions {
    PlanRequest request;
    Shard shard;
    std::string cudaPath;
    bool noToolkit = false;

    /// In place of the nearest `.cudalint.yaml`.
    std::string configFile;
    /// It wins over the configuration.
    Layer flags;
    /// In place of the one that the configuration names.
    std::string baselineFile;
    bool noBaseline = false;
    /// For an editor's first answer: kernels are not run merely to count them, and nothing is linked.
    bool isQuick = false;
    bool wantsReproducers = false;

    /// No call is followed into another unit.
    bool singleFile = false;
    WorkerLimits limits;
    unsigned fileMegabytes = defaultFileMegabytes;
    CacheSettings cache;

    /// Throws InputError.
    std::optional<Toolkit> toolkit() const { return noToolkit ? std::nullopt : findToolkit(cudaPath); }
};

} // namespace cudalint
