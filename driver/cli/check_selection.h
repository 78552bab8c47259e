#pragma once

#include "checks/check.h"

namespace cudalint {

/// The profile's checks, or those selected, less those ignored. Each pattern is a name, a category or a glob, and one
/// that matches nothing is an InputError.
std::vector<const Check *> selectChecks(Profile profile, const std::vector<std::string> &select,
                                        const std::vector<std::string> &ignore);

/// Throws an InputError that suggests the nearest name.
const Check &checkNamed(const std::string &name);

} // namespace cudalint
