#pragma once

#include "driver/project/scripts/cmake/build_state.h"

namespace cudalint::cmake {

/// What a generator expression is evaluated for.
struct Compilation {
    BuildState &state;
    const Target &target;
    /// `CUDA` or `CXX`.
    StringRef language;
};

/// Replaces each `$<...>`. One that is not understood becomes unknown.
std::string evaluateExpressions(StringRef text, const Compilation &compilation);

/// Splits a list, but not within `$<...>`.
List splitOutsideExpressions(StringRef text);

} // namespace cudalint::cmake
