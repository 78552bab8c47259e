#pragma once

#include "driver/run/cache.h"
#include "driver/run/prefix_plan.h"
#include "driver/run/worker_pool.h"

namespace cudalint {

/// Told of each file when it is done: how many are, of how many.
using ProgressListener = std::function<void(size_t done, size_t total)>;

struct RunSettings {
    std::optional<Toolkit> toolkit;
    std::function<LintSettings(const Job &)> settingsFor;
    WorkerLimits limits;
    CacheSettings cache;
    ProgressListener onProgress;
    unsigned fileMegabytes = defaultFileMegabytes;
};

struct Linted {
    Job job;
    FileReport report;
    bool cached = true;
    /// The `#include` lines that it had precompiled, if any prefix served it.
    std::optional<std::string> prefix;
};

/// Lints files in worker processes, with the help of the cache and of precompiled prefixes.
class Linter {
public:
    explicit Linter(RunSettings settings)
        : settings_(std::move(settings)), disk_(settings_.fileMegabytes), cache_(settings_.cache, disk_) {}

    /// The plan's jobs, then those of its headers and fragments that none of them reached.
    std::vector<Linted> lint(const Plan &plan, const Overlay &overlay);
    /// In the order of `jobs`, and as though the overlay were on disk.
    std::vector<Linted> lint(const std::vector<Job> &jobs, const Overlay &overlay);

    /// The same, with an analysis for each job in place of the checks. No result comes from the cache or goes there.
    std::vector<Linted> analyse(const std::vector<Job> &jobs, const std::vector<Analysis> &analyses,
                                const Overlay &overlay);

    /// It stands for the file, its flags and its settings.
    std::string keyOf(const Job &job);
    Cache &cache() { return cache_; }
    const RunSettings &settings() const { return settings_; }
    DiskView &disk() { return disk_; }

private:
    class Batch;

    RunSettings settings_;
    DiskView disk_;
    Cache cache_;
};

} // namespace cudalint
