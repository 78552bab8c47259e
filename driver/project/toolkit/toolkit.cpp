#include "driver/project/toolkit/toolkit.h"

#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"
#include "driver/project/toolkit/search_path.h"
#include "driver/project/toolkit/toolkit_version.h"

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/FileSystem.h>

#include <algorithm>
#include <cstdlib>

namespace cudalint {

namespace {

namespace fs = llvm::sys::fs;

#ifdef __aarch64__
constexpr const char *targetHeaders = "targets/sbsa-linux/include";
#else
constexpr const char *targetHeaders = "targets/x86_64-linux/include";
#endif

std::optional<Toolkit> toolkitAt(const std::string &folder, const std::string &foundBy) {
    const std::string root = realPathOf(folder);
    // Debian keeps the headers in /usr/include, and only a skeleton in /usr/lib/cuda.
    const bool isDebian = root.ends_with("/lib/cuda") || root.ends_with("/lib/nvidia-cuda-toolkit");
    const std::string prefix(isDebian ? parentOf(parentOf(root)) : root);
    for (const std::string &place :
         {childOf(root, "include"), childOf(root, targetHeaders), childOf(prefix, "include")}) {
        if (!fs::is_regular_file(childOf(place, "cuda_runtime.h"))) continue;
        const std::string headers = realPathOf(place);
        Toolkit toolkit{.root = root, .includeDirs = {headers}, .foundBy = foundBy};
        if (fs::is_directory(childOf(headers, "cccl"))) toolkit.includeDirs.push_back(childOf(headers, "cccl"));
        toolkit.version = toolkitVersionInHeaders(headers);
        for (const std::string &nvcc : {childOf(prefix, "bin/nvcc"), childOf(root, "bin/nvcc")})
            if (toolkit.nvcc.empty() && fs::can_execute(nvcc)) toolkit.nvcc = nvcc;
        return toolkit;
    }
    return std::nullopt;
}

std::optional<Toolkit> toolkitOfNvcc(const std::string &nvcc) {
    // The link's target is the toolkit proper; with a launcher's link or a wrapper script, the link's own place is.
    for (const std::string &program : {realPathOf(nvcc), nvcc})
        if (auto toolkit = toolkitAt(std::string(parentOf(parentOf(program))), "nvcc on the PATH")) return toolkit;
    return std::nullopt;
}

/// The newest of `/usr/local/cuda-12.9` and its like.
std::optional<Toolkit> newestVersionedToolkit(const std::string &foundBy) {
    std::optional<Toolkit> newest;
    for (const char *parent : {"/usr/local", "/opt"}) {
        std::error_code error;
        for (fs::directory_iterator entry(parent, error), end; !error && entry != end; entry.increment(error)) {
            if (!fileNameOf(entry->path()).starts_with("cuda-")) continue;
            std::optional<Toolkit> toolkit = toolkitAt(entry->path(), foundBy);
            if (toolkit && (!newest || toolkit->version > newest->version)) newest = std::move(toolkit);
        }
    }
    return newest;
}

std::optional<Toolkit> toolkitInVariable(const char *variable) {
    const char *folder = std::getenv(variable);
    return folder && *folder ? toolkitAt(folder, variable) : std::nullopt;
}

} // namespace

std::string Toolkit::versionText() const {
    return std::to_string(version / 1000) + "." + std::to_string(version % 1000 / 10);
}

std::optional<Toolkit> findToolkit(const std::string &cudaPath) {
    if (!cudaPath.empty()) {
        if (!fs::is_directory(cudaPath)) throw InputError("--cuda-path " + cudaPath + ": no such folder");
        if (auto toolkit = toolkitAt(cudaPath, "--cuda-path")) return toolkit;
        throw InputError("--cuda-path " + cudaPath + ": not a CUDA toolkit, as it has no include/cuda_runtime.h");
    }
    for (const char *variable : {"CUDA_PATH", "CUDA_HOME"})
        if (auto toolkit = toolkitInVariable(variable)) return toolkit;
    for (const std::string &nvcc : programsOnPath("nvcc"))
        if (auto toolkit = toolkitOfNvcc(nvcc)) return toolkit;
    if (auto toolkit = toolkitInVariable("CONDA_PREFIX")) return toolkit;
    const std::string usualPlace = "its usual place";
    for (const char *folder : {"/usr/local/cuda", "/opt/cuda"})
        if (auto toolkit = toolkitAt(folder, usualPlace)) return toolkit;
    if (auto toolkit = newestVersionedToolkit(usualPlace)) return toolkit;
    return toolkitAt("/usr", usualPlace);
}

} // namespace cudalint
