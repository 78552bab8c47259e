#pragma once

#include "checks/unit.h"

namespace cudalint {

/// Gives each finding of `findingAt` the work around it. What its first note on an event of the host names is the other
/// part of the fault.
Findings withTimelines(const Unit &unit, Findings findings);

} // namespace cudalint
