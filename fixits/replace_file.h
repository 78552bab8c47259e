#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cudalint {

/// Gives the file new contents in one step, keeping its permissions and owner, unless it no longer holds `expected`.
/// `path` has its symbolic links resolved, so they stay. Returns why the file was left alone.
std::optional<std::string> replaceFile(const std::string &path, std::string_view expected, std::string_view contents);

} // namespace cudalint
