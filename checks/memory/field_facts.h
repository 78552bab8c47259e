#pragma once

#include "checks/field_fact.h"
#include "checks/unit.h"

namespace cudalint {

/// Sorted, and each once.
FieldFacts fieldFactsOf(const Unit &unit);

} // namespace cudalint
