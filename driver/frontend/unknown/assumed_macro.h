#pragma once

#include <string>

namespace cudalint {

/// A macro that a file was read with beyond its flags.
struct AssumedMacro {
    /// As for `-D`.
    std::string definition;
    /// Its value is made up, and more than an `#if` depends on it.
    bool isUsedInCode = false;

    bool operator==(const AssumedMacro &other) const { return definition == other.definition; }
};

} // namespace cudalint
