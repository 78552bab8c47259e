#pragma once

#include "checks/evidence/staging.h"
#include "checks/unit.h"

namespace cudalint {

/// Threads against addresses where those are known, and else which threads come to the first event.
Picture drawKernel(const Unit &unit, const Staging &staging);

} // namespace cudalint
