#include "driver/frontend/installed_headers.h"

#include "driver/platform/own_program.h"
#include "driver/project/input_error.h"

#include <llvm/Support/FileSystem.h>

#include <filesystem>

namespace cudalint {
namespace {

namespace fs = llvm::sys::fs;

/// As packaging/bundle lays it out.
std::string inBundle(const char *name) {
    return std::filesystem::path(ownProgramPath()).parent_path().parent_path() / "lib/cudalint" / name;
}

} // namespace

std::string clangResourceFolder() {
    for (const std::string &folder : {inBundle("clang"), std::string(CLANG_RESOURCE_DIR)})
        if (fs::exists(folder + "/include/stddef.h")) return folder;
    throw InputError("Clang's headers are neither in " + inBundle("clang") +
                     " nor in " CLANG_RESOURCE_DIR "; unpack the whole tarball, or install libclang-common-22-dev");
}

std::optional<std::string> bundledSystemRoot() {
    const std::string folder = inBundle("sysroot");
    return fs::is_directory(folder) ? std::optional(folder) : std::nullopt;
}

} // namespace cudalint
