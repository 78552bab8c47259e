#pragma once

#include <string>

namespace cudalint {

/// Where the running program is, with links resolved.
const std::string &ownProgramPath();

/// The linker's hash of the running program, as bytes. Empty if it has none.
std::string ownBuildId();

} // namespace cudalint
