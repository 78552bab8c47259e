#pragma once

#include "driver/cli/options.h"

namespace cudalint {

enum ExitStatus { Clean = 0, FoundSomething = 1, CouldNotRun = 2 };

/// Lints, fixes if asked to, and prints the report.
ExitStatus runLint(const Options &options);

} // namespace cudalint
