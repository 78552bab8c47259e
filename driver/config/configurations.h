#pragma once

#include "driver/config/configuration.h"
#include "driver/project/flags/command_paths.h"
#include "driver/project/planning/plan_rules.h"

namespace cudalint {

/// The configuration files of a run, each read when first needed. Paths are absolute, with symbolic links resolved.
/// Any member throws InputError for a broken file.
class Configurations {
public:
    /// `givenFile` is the value of `--config`, or empty. `flags` win over any file.
    Configurations(const std::string &givenFile, Layer flags);

    /// The nearest at or above a folder; empty if there is none.
    const std::string &fileFor(std::string_view folder);
    const Settings &settingsFor(const std::string &file);
    /// The configuration that excludes the file; empty if none does.
    const std::string &excluderOf(const std::string &file);
    PlanRules planRules();
    /// Those that give flags and exclude nothing.
    PlanRules flagRules() { return {.addFlags = planRules().addFlags}; }

    /// By path.
    const std::map<std::string, Configuration> &read() const { return read_; }

private:
    const Configuration &load(const std::string &path);
    void addFlags(Job &job);

    std::string working_;
    std::string given_;
    Layer flags_;
    CommandPaths paths_;
    std::map<std::string, Configuration> read_;
    llvm::StringMap<std::string> nearest_;
    llvm::StringMap<Settings> settings_;
    llvm::StringMap<std::string> excluders_;
};

} // namespace cudalint
