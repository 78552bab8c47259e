#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cudalint {

/// A path of Windows with forward slashes, and with `C:` as the folder in which WSL mounts that drive.
std::string fromWindowsPath(std::string_view path);

/// How Windows names an absolute path of this machine: `C:\...` or `\\wsl.localhost\...`. Nothing outside WSL.
std::optional<std::string> toWindowsPath(std::string_view path);

/// Whether an absolute folder holds whole drives, or is the top of one.
bool holdsDrive(std::string_view folder);

} // namespace cudalint
