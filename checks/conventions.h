#pragma once

#include "analysis/models/own_function.h"

#include <vector>

namespace cudalint {

/// What the project's configuration says of its own code.
struct Conventions {
    /// What fixes wrap around an unchecked call. If it is empty, the one that the file uses most is taken.
    std::string checkingMacro;
    std::vector<OwnFunction> functions;

    auto operator<=>(const Conventions &) const = default;
};

} // namespace cudalint
