#pragma once

#include "driver/config/lint_options.h"

namespace cudalint {

/// What the files were read with beyond their flags, as for `-D`.
struct AssumedMacros {
    /// In how many files.
    std::map<std::string, size_t> counts;
    /// Those that suit the whole project: each file that needs any has them, and nothing rests on their values.
    std::vector<std::string> common;
};

/// Only a parse can tell, so this lints the files whose build is not known. It finds none if they cannot be linted.
AssumedMacros findAssumedMacros(const LintOptions &options);

} // namespace cudalint
