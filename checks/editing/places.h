#pragma once

#include "analysis/syntax/source_map.h"

namespace cudalint {

/// Written text that stands for exactly some tokens of the program. In `SIZE(N)`, the 8 that comes out has three such
/// places: the body of `N`, the argument, and the parameter in the body of `SIZE`.
struct Place {
    Span span;
    /// The expansion whose body it lies in; invalid if it lies in no macro.
    clang::FileID expansion;
    /// How many arguments it was passed through. The more, the nearer it is to the user of the macros.
    unsigned depth = 0;
    /// It is in an argument that a macro uses more than once, so it stands for other tokens too.
    bool isRepeated = false;
    /// It is a macro's parameter, and so needs parentheses as an operand.
    bool isParameter = false;

    bool isInMacro() const { return expansion.isValid(); }
};

/// Those in the project, the outermost first. The whole body of a macro is left out, since its use stands for the same.
std::vector<Place> placesOf(const SourceMap &map, clang::SourceRange tokens);

} // namespace cudalint
