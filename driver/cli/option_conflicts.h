#pragma once

#include "driver/cli/options.h"

namespace cudalint {

/// Throws InputError for options that do not go together, and for an output that would overwrite what it must not.
void rejectConflicts(const Options &options);

} // namespace cudalint
