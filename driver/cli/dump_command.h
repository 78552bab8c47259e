#pragma once

#include "driver/cli/lint_command.h"

namespace cudalint {

/// Prints the IR or the trace of each CUDA translation unit, and lints nothing.
ExitStatus runDump(const Options &options);

} // namespace cudalint
