#pragma once

#include "driver/cli/lint_command.h"

namespace cudalint {

/// Writes what the files give by themselves, for runs with `--units`.
ExitStatus runLower(const Options &options);

} // namespace cudalint
