#pragma once

#include "driver/project/builds/msbuild_properties.h"

namespace cudalint {

/// Evaluates a `Condition` attribute, in which relative paths start from `folder`. A malformed one does not hold.
bool msBuildConditionHolds(llvm::StringRef condition, const MsBuildProperties &properties, std::string_view folder);

} // namespace cudalint
