#pragma once

#include <string>

namespace cudalint {

/// Where the running program is, with links resolved.
const std::string &ownProgramPath();

/// A path that opens the running program, even if another has been installed in its place.
std::string ownProgramImage();

} // namespace cudalint
