#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace cudalint {

/// The folder above an absolute path. That of `/` is `/`.
std::string_view parentOf(std::string_view path);
std::string_view fileNameOf(std::string_view path);
std::string childOf(std::string_view folder, std::string_view name);
/// Also true for the folder itself.
bool isBelow(std::string_view path, std::string_view folder);
/// `path` as seen from `folder`, with `.` and `..` taken out by their spelling alone.
std::string absoluteFrom(std::string_view folder, std::string_view path);
std::string withForwardSlashes(std::string_view path);
bool hasDriveLetter(std::string_view path);

/// With symbolic links resolved; a path that does not exist stays as it is, but for its dots.
std::string realPathOf(const std::string &path);
/// Links are resolved in all but the last name, for a file whose place matters and not only its text.
std::string withRealFolder(const std::string &path);
std::string workingFolder();
/// The real path of what Windows would find at an absolute path.
std::optional<std::string> findIgnoringCase(const std::string &path);

/// Steps up weigh most, so that all of one's own component is nearer than any of the next.
struct Distance {
    int up = 0;
    int down = 0;

    auto operator<=>(const Distance &) const = default;
};

Distance distanceBetween(std::string_view fromFolder, std::string_view toFolder);

} // namespace cudalint
