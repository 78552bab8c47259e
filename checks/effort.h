#pragma once

namespace cudalint {

/// How much is wanted of a unit.
struct Effort {
    /// No kernel is run merely to count it.
    bool isQuick = false;
    /// Findings that only the strict profile shows are wanted, so they are worth looking for.
    bool isStrict = false;
    bool wantsReproducers = false;
};

} // namespace cudalint
