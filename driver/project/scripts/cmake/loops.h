#pragma once

#include "driver/project/scripts/cmake/build_state.h"

namespace cudalint::cmake {

/// Gives the variables of a `foreach` with these arguments each of their values, until `iterate` returns false.
void forEach(BuildState &state, Words words, llvm::function_ref<bool()> iterate);

} // namespace cudalint::cmake
