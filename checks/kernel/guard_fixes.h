#pragma once

#include "analysis/queries/kernels.h"
#include "checks/finding.h"
#include "checks/unit.h"

namespace cudalint {

/// For an access that is one element too far: turns the `<=` or the `>` that guards it into `<` or `>=`.
std::optional<Fix> tightenGuard(const Unit &unit, const KernelRun &kernel, const Event &access);

/// Lets threads return whose index is `count` or more, if the code shows which parameter holds that number, and no
/// barrier needs them.
std::optional<Fix> addGuard(const Unit &unit, const KernelRun &kernel, const Event &access, const Term *count);

} // namespace cudalint
