#include "driver/project/files/paths.h"

#include "driver/project/input_error.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include <algorithm>
#include <climits>

namespace cudalint {

namespace fs = llvm::sys::fs;

std::string_view parentOf(std::string_view path) {
    const size_t slash = path.rfind('/');
    return slash == 0 || slash == std::string_view::npos ? "/" : path.substr(0, slash);
}

std::string_view fileNameOf(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string childOf(std::string_view folder, std::string_view name) {
    std::string path;
    path.reserve(folder.size() + name.size() + 1);
    path += folder;
    if (!folder.ends_with('/')) path += '/';
    path += name;
    return path;
}

bool isBelow(std::string_view path, std::string_view folder) {
    return path.starts_with(folder) && (path.size() == folder.size() || folder == "/" || path[folder.size()] == '/');
}

std::string absoluteFrom(std::string_view folder, std::string_view path) {
    llvm::SmallString<256> joined(path.starts_with('/') ? std::string(path) : childOf(folder, path));
    llvm::sys::path::remove_dots(joined, true);
    return std::string(joined);
}

std::string withForwardSlashes(std::string_view path) {
    std::string result(path);
    std::ranges::replace(result, '\\', '/');
    return result;
}

bool hasDriveLetter(std::string_view path) {
    return path.size() > 2 && llvm::isAlpha(path[0]) && path[1] == ':' && (path[2] == '/' || path[2] == '\\');
}

std::string realPathOf(const std::string &path) {
    llvm::SmallString<256> real;
    return fs::real_path(path, real) ? absoluteFrom("/", path) : std::string(real);
}

std::string withRealFolder(const std::string &path) {
    const std::string absolute = path.starts_with('/') ? path : childOf(workingFolder(), path);
    return childOf(realPathOf(std::string(parentOf(absolute))), fileNameOf(absolute));
}

std::string workingFolder() {
    llvm::SmallString<256> folder;
    if (const std::error_code error = fs::real_path(".", folder))
        throw InputError("cannot find the working directory: " + error.message());
    return std::string(folder);
}

std::optional<std::string> findIgnoringCase(const std::string &path) {
    if (fs::exists(path)) return realPathOf(path);
    // No file has so long a path, and each of its folders would take a call of its own.
    if (path == "/" || path.size() >= PATH_MAX) return std::nullopt;
    const std::optional<std::string> folder = findIgnoringCase(std::string(parentOf(path)));
    if (!folder) return std::nullopt;
    const llvm::StringRef name = fileNameOf(path);
    if (const std::string exact = childOf(*folder, name); fs::exists(exact)) return realPathOf(exact);

    std::optional<std::string> found;
    std::error_code error;
    for (fs::directory_iterator entry(*folder, error, false), end; !error && entry != end; entry.increment(error))
        if (name.equals_insensitive(fileNameOf(entry->path())) && (!found || entry->path() < *found))
            found = entry->path();
    if (!found) return std::nullopt;
    return realPathOf(*found);
}

Distance distanceBetween(std::string_view fromFolder, std::string_view toFolder) {
    Distance distance;
    for (; fromFolder != "/" && !isBelow(toFolder, fromFolder); fromFolder = parentOf(fromFolder)) ++distance.up;
    for (; toFolder.size() > fromFolder.size(); toFolder = parentOf(toFolder)) ++distance.down;
    return distance;
}

} // namespace cudalint
