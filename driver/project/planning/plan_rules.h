#pragma once

#include "driver/project/planning/plan.h"

#include <functional>

namespace cudalint {

/// Part `number` of `count`, from 1.
struct Shard {
    unsigned number = 1;
    unsigned count = 1;
};

/// What the project's configuration has to say about a plan. Any member may be empty.
struct PlanRules {
    /// The configuration that holds in a folder; empty if none does.
    std::function<std::string(std::string_view folder)> fileFor;
    /// Such a file is parsed only for the sake of a header that is not excluded.
    std::function<bool(const std::string &file)> excludes;
    /// Called once a job has the build's flags, and before it gets those of the command line.
    std::function<void(Job &)> addFlags;
};

} // namespace cudalint
