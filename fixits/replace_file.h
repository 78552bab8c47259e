#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cudalint {

/// Why `replaceFile` would leave it alone, as far as that can be told without writing.
std::optional<std::string> obstacleToReplacing(const std::string &path);

/// Gives the file new contents in one step, keeping its permissions and owner, unless it no longer holds `expected`.
/// `path` has its symbolic links resolved, so they stay. Returns why the file was left alone.
std::optional<std::string> replaceFile(const std::string &path, std::string_view expected, std::string_view contents);

} // namespace cudalint
