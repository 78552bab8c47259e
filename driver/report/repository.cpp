#include "driver/report/repository.h"

#include "driver/project/files/paths.h"

#include <llvm/Support/FileSystem.h>

#include <filesystem>

namespace cudalint {

std::optional<std::string> repositoryAround(std::string_view folder) {
    for (;; folder = parentOf(folder)) {
        if (llvm::sys::fs::exists(childOf(folder, ".git"))) return std::string(folder);
        if (folder == "/") return std::nullopt;
    }
}

std::string repositoryRootOf(const Report &report) {
    // A path that could not be read says nothing of where the project is.
    std::vector<std::string_view> files;
    for (const auto &[path, file] : report.files)
        if (llvm::sys::fs::exists(path)) files.push_back(path);
    const auto isIn = [](std::string_view folder) {
        return [=](std::string_view file) { return isBelow(file, folder); };
    };

    const std::string working = workingFolder();
    const std::optional<std::string> here = repositoryAround(working);
    if (files.empty() || (here && llvm::any_of(files, isIn(*here)))) return here.value_or(working);
    std::string_view common = parentOf(files.front());
    while (!llvm::all_of(files, isIn(common))) common = parentOf(common);
    return repositoryAround(common).value_or(working);
}

std::string pathFromRoot(const std::string &root, const std::string &file) {
    return std::filesystem::path(file).lexically_proximate(root).generic_string();
}

} // namespace cudalint
