#pragma once

#include "driver/cli/lint_command.h"

namespace cudalint {

/// With `--run`, the status is `Clean` if the fault is confirmed, and `FoundSomething` if it is not.
ExitStatus runReproduce(const Options &options);

} // namespace cudalint
