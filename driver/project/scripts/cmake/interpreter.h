#pragma once

#include "driver/project/scripts/cmake/build_state.h"

namespace cudalint::cmake {

/// A value that the user could have given, and that would have changed some condition.
struct Alternative {
    ScriptChoice choice;
    /// A branch that was passed over speaks of CUDA.
    bool guardsCuda = false;
};

/// Follows the scripts of a project from the `CMakeLists.txt` in `top`. A fault in them becomes a problem of the state.
/// Returns the alternatives by their option.
std::map<std::string, Alternative> interpret(BuildState &state, const std::string &top);

} // namespace cudalint::cmake
