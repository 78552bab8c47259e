#include "driver/run/temporary_folder.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/FileSystem.h>

#include <filesystem>

namespace cudalint {

TemporaryFolder::TemporaryFolder() {
    llvm::SmallString<256> path;
    if (llvm::sys::fs::createUniqueDirectory("cudalint", path)) return;
    std::ignore = llvm::sys::fs::setPermissions(path, llvm::sys::fs::owner_all);
    path_ = std::filesystem::absolute(path.c_str());
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    if (!path_.empty()) std::filesystem::remove_all(path_, ignored);
}

} // namespace cudalint
