#pragma once

#include "checks/gap.h"

namespace cudalint {

class Unit;

/// Without `withKernels`, which is slow, no kernel is among the subjects.
UnitCoverage measureCoverage(const Unit &unit, bool withKernels);

} // namespace cudalint
