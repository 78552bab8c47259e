#pragma once

#include "driver/embedded/script.h"
#include "driver/run/linter.h"

namespace cudalint {

/// The results for the files that were taken out of a script and written below `folder`, as one result for the script.
Linted resultFor(const Script &script, const std::string &folder, std::vector<Linted> results);

} // namespace cudalint
