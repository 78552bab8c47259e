#pragma once

#include "driver/project/scripts/cmake/build_state.h"

namespace cudalint::cmake {

/// Once the scripts are read: each target's sources, grouped by their arguments. Then, if CUDA is on, for each folder
/// with a script the arguments that a target of that folder would start with.
std::vector<ScriptedTarget> compiledTargets(BuildState &state);

} // namespace cudalint::cmake
