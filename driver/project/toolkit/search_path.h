#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cudalint {

/// Every program of that name on the PATH, in order. Relative folders do not count: they point into the linted tree.
std::vector<std::string> programsOnPath(std::string_view name);

} // namespace cudalint
