#pragma once

#include "driver/project/doctor/setup_fault.h"
#include "driver/project/planning/planner.h"
#include "driver/project/toolkit/toolkit.h"

namespace cudalint {

struct BuildReview {
    SetupFaults faults;
    /// The value of `-ccbin` or `CMAKE_CUDA_HOST_COMPILER`.
    std::string hostCompiler;
    bool allowsUnsupportedCompiler = false;
};

/// Looks through the databases, Makefiles, CMake files and Visual Studio projects for what nvcc no longer takes, and
/// for `.cu` files that do not get to it.
BuildReview reviewBuild(Planner &planner, const Plan &plan, const std::vector<CompileDatabase *> &databases,
                        const std::optional<Toolkit> &toolkit);

} // namespace cudalint
