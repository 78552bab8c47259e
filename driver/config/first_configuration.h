#pragma once

#include "driver/config/lint_options.h"

namespace cudalint {

/// `cudalint init`: writes a `.cudalint.yaml` into the requested folder from what is found there, and returns its path.
/// Throws InputError, and changes nothing, if there is one already.
std::string writeFirstConfiguration(const LintOptions &options);

} // namespace cudalint
