#pragma once

#include "record/reproduction.h"

namespace gpu_verify {

/// Only what was not left out is counted.
struct ReproductionTally {
    Group group = Group::Other;
    int confirmed = 0;
    int notConfirmed = 0;
    int notRun = 0;
    int obstacles = 0;

    int counted() const { return confirmed + notConfirmed + notRun + obstacles; }
    /// Rounded down. Needs something that was counted.
    int percentConfirmed() const { return 100 * confirmed / counted(); }
};

ReproductionTally tallyGroup(const std::vector<Reproduction> &reproductions, Group group);

} // namespace gpu_verify
