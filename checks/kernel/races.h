#pragma once

#include "analysis/queries/kernels.h"
#include "checks/finding.h"
#include "checks/unit.h"

namespace cudalint {

enum class RaceKind {
    Certain,
    /// It takes particular data, or is a plain read that an atomic may overtake.
    Possible,
};

/// One finding at most for each buffer, with a fix where there is one.
Findings findRaces(const Unit &unit, const KernelRun &kernel, RaceKind kind);

} // namespace cudalint
