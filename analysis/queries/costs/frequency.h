#pragma once

#include "analysis/queries/kernels.h"

// How often a cost is paid. A count that the program is given is taken to be large.

namespace cudalint {

/// How often the host's loops repeat the event; nothing if an input decides.
std::optional<int64_t> repeatsOf(const Event &onHost);
bool isInHotLoop(const Event &onHost);

/// The product of a shape's extents, if they are constants.
std::optional<int64_t> countOf(const std::array<Value, 3> &shape);

/// All its threads together, in all its launches, do something often that each does so many times.
bool isPaidOften(const KernelRun &kernel, double timesPerThread = 1);

} // namespace cudalint
