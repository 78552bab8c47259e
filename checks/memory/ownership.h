#pragma once

#include "checks/field_fact.h"
#include "checks/finding.h"

// Faults in how a class, or a struct and its functions, own what a field points to. They are findings of `memory-leak`
// and `invalid-free` that need the facts of all units.

namespace cudalint {

/// Without `seesAllUnits`, it does not take a function for the only one that frees a struct's fields.
Findings judgeOwnership(const FieldFacts &facts, bool seesAllUnits);

/// Those facts that may turn out to be faults once the other units that know their class are heard.
FieldFacts openQuestions(const FieldFacts &facts);

} // namespace cudalint
