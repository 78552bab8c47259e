#pragma once

#include "driver/reproduce/reproduction.h"

namespace cudalint {

struct Confirmation {
    bool isConfirmed;
    /// What the program and the sanitizer have printed.
    std::string output;
    /// As a clause.
    std::string reason;
};

/// Builds the program in a temporary folder and runs it. Throws InputError if either cannot be done.
Confirmation confirmOnGpu(const Reproduction &reproduction, const std::string &nvcc, WorkerLimits limits);

} // namespace cudalint
