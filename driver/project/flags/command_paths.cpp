#include "driver/project/flags/command_paths.h"

#include "driver/project/files/file_contents.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"
#include "driver/project/toolkit/toolkit_version.h"

#include <llvm/Support/FileSystem.h>

namespace cudalint {

namespace {

namespace fs = llvm::sys::fs;

/// A project's own stand-in for `cuda_runtime.h` comes without the rest.
bool holdsToolkitHeaders(std::string_view folder) {
    return fs::exists(childOf(folder, "cuda_runtime.h")) && fs::exists(childOf(folder, "driver_types.h"));
}

} // namespace

void CommandPaths::relocate(std::string from, std::string to) {
    from_ = std::move(from);
    to_ = std::move(to);
}

std::optional<std::string> CommandPaths::locate(std::string_view directory, std::string_view path, bool windows) const {
    std::string located = windows ? withForwardSlashes(path) : std::string(path);
    if (!located.starts_with('/') && !hasDriveLetter(located))
        located = childOf(windows ? withForwardSlashes(directory) : std::string(directory), located);
    if (!from_.empty() && llvm::StringRef(located).starts_with_insensitive(from_) &&
        (located.size() == from_.size() || located[from_.size()] == '/'))
        located.replace(0, from_.size(), to_);
    if (!located.starts_with('/')) return std::nullopt;
    return located;
}

std::optional<std::string> CommandPaths::resolve(std::string_view directory, std::string_view path, bool windows) {
    const std::optional<std::string> located = locate(directory, path, windows);
    if (!located) return std::nullopt;
    const auto [place, isNew] = resolved_.try_emplace(*located);
    if (isNew) place->second = realPathOf(*located);
    if (isNew && windows) place->second = findIgnoringCase(place->second).value_or(place->second);
    return place->second;
}

bool CommandPaths::isToolkitIncludeDir(const std::string &folder) {
    const auto [place, isNew] = toolkitFolders_.try_emplace(folder);
    if (isNew)
        place->second = holdsToolkitHeaders(fileNameOf(folder) == "cccl" ? parentOf(folder) : folder) ||
                        (folder.starts_with("/usr/local/cuda") && !fs::exists(folder));
    return place->second;
}

int CommandPaths::toolkitVersionOf(std::string_view folder) {
    const auto [place, isNew] = toolkitVersions_.try_emplace(folder);
    if (!isNew) return place->second;
    if (folder.starts_with('/'))
        for (const std::string &headers : {std::string(folder), childOf(folder, "include")})
            if (holdsToolkitHeaders(headers)) place->second = toolkitVersionInHeaders(headers);
    if (place->second == 0) place->second = toolkitVersionInPath(folder);
    return place->second;
}

const std::string &CommandPaths::responseFile(const std::string &file) {
    if (const auto known = responseFiles_.find(file); known != responseFiles_.end()) return known->second;
    std::string text = requiredContents(file, "response file");
    if (text.find('\0') != std::string::npos) throw InputError(file + ": the response file is not UTF-8 text");
    return responseFiles_[file] = std::move(text);
}

} // namespace cudalint
