#pragma once

#include "driver/project/scripts/cmake/build_state.h"

namespace cudalint::cmake {

struct ExpandedArguments {
    List words;
    /// For each word.
    std::vector<bool> isQuoted;
};

/// Replaces variables and escapes, and splits what is not quoted. `macroArguments` may be null.
ExpandedArguments expandArguments(const Command &command, BuildState &state, const Table *macroArguments);

} // namespace cudalint::cmake
