#pragma once

#include "checks/evidence/staging.h"
#include "checks/unit.h"

namespace cudalint {

Reproducer reproducerFor(const Unit &unit, const Staging &staging);

} // namespace cudalint
