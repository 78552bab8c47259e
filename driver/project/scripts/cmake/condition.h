#pragma once

#include "driver/project/scripts/cmake/expansion.h"

namespace cudalint::cmake {

/// The arguments of `if` or `while`.
Truth evaluateCondition(const ExpandedArguments &condition, BuildState &state,
                        llvm::function_ref<bool(StringRef)> isCommand);

} // namespace cudalint::cmake
