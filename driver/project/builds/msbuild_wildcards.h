#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cudalint {

/// `*` and `?` stand for parts of a name, and `**` for any number of folders. Letter case does not count. Patterns and
/// paths are absolute.
bool matchesWildcards(std::string_view pattern, std::string_view path);

/// Sorted. Nothing if that would take a search of too many folders.
std::optional<std::vector<std::string>> filesMatching(const std::string &pattern);

} // namespace cudalint
