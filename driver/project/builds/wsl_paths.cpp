#include "driver/project/builds/wsl_paths.h"

#include "driver/project/files/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Process.h>

#include <algorithm>

namespace cudalint {

namespace {

using llvm::StringRef;

std::string distribution() { return llvm::sys::Process::GetEnv("WSL_DISTRO_NAME").value_or(""); }

/// With a slash at its end.
std::string driveRoot() {
    const std::string given = llvm::sys::Process::GetEnv("CUDALINT_DRIVE_ROOT").value_or("");
    return childOf(absoluteFrom("/", given.empty() ? "/mnt" : given), "");
}

/// Such as `c/src/a.cu`; empty for a path that is on no drive.
StringRef fromDriveLetter(StringRef path) {
    if (!path.consume_front(driveRoot())) return "";
    const StringRef letter = path.split('/').first;
    return letter.size() == 1 && llvm::isLower(letter[0]) ? path : "";
}

} // namespace

std::string fromWindowsPath(std::string_view path) {
    std::string slashed = withForwardSlashes(path);
    if (hasDriveLetter(slashed)) return driveRoot() + llvm::toLower(slashed[0]) + slashed.substr(2);
    if (StringRef share = slashed;
        share.consume_front_insensitive("//wsl.localhost/") || share.consume_front_insensitive("//wsl$/"))
        if (const auto [name, rest] = share.split('/'); name.equals_insensitive(distribution()))
            return "/" + rest.str();
    return slashed;
}

std::optional<std::string> toWindowsPath(std::string_view path) {
    const std::string name = distribution();
    if (name.empty()) return std::nullopt;
    const auto [letter, rest] = fromDriveLetter(path).split('/');
    std::string result =
        letter.empty() ? "//wsl.localhost/" + name + std::string(path) : letter.upper() + ":/" + rest.str();
    std::ranges::replace(result, '/', '\\');
    return result;
}

bool holdsDrive(std::string_view folder) { return isBelow(driveRoot(), folder) || fromDriveLetter(folder).size() == 1; }

} // namespace cudalint
