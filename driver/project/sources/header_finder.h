#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cudalint {

/// Finds a header that is on no include path in the project's own tree: the one nearest to `includer`, also where
/// `spelled` has Windows slashes or another letter case. The tree below `root` is listed once, on first use.
std::optional<std::string> findHeaderInTree(const std::string &root, const std::string &includer,
                                            std::string_view spelled);

} // namespace cudalint
