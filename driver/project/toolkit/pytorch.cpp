#include "driver/project/toolkit/pytorch.h"

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>

namespace cudalint {
namespace {

namespace fs = llvm::sys::fs;

constexpr const char *frontend = "/torch/csrc/api/include";

std::vector<std::string> findIn(const std::string &environment) {
    const std::string ownHeaders = environment + "/include/";
    std::error_code error;
    for (fs::directory_iterator entry(environment + "/lib", error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string python = llvm::sys::path::filename(entry->path()).str();
        const std::string folder = entry->path() + "/site-packages/torch/include";
        if (!python.starts_with("python") || !isFolderOfPytorch(folder)) continue;
        return {folder, folder + frontend, ownHeaders + python, "/usr/include/" + python};
    }
    return {};
}

} // namespace

std::vector<std::string> findPytorch(const std::string &root) {
    using llvm::sys::Process;
    for (const std::optional<std::string> &environment :
         {Process::GetEnv("VIRTUAL_ENV"), std::optional(root + "/.venv"), Process::GetEnv("CONDA_PREFIX")})
        if (std::vector<std::string> folders = environment ? findIn(*environment) : std::vector<std::string>();
            !folders.empty())
            return folders;
    return {};
}

bool isFolderOfPytorch(const std::string &folder) {
    llvm::StringRef top = folder;
    top.consume_back(frontend);
    // PyTorch's own tree has these two in different folders.
    return fs::exists(top + "/torch/extension.h") && fs::exists(top + "/ATen/ATen.h");
}

} // namespace cudalint
