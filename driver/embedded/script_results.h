#pragma once

#include "driver/embedded/script.h"
#include "driver/run/linter.h"

namespace cudalint {

/// Below a script's folder, the project's headers that it includes have their own paths after this.
inline constexpr const char *folderOfHeaders = "/project";

/// The results for the files that were taken out of a script and written below `folder`, as one result for the script.
Linted resultFor(const Script &script, const std::string &folder, std::vector<Linted> results);

} // namespace cudalint
