#pragma once

#include "driver/project/files/folder_tree.h"

namespace cudalint {

inline constexpr const char *databaseName = "compile_commands.json";

bool isNamedLikeBuildFolder(llvm::StringRef name);

/// The paths of the folder's own database and of those in its build folders, such as `out/build/x64-Debug`.
std::vector<std::string> findDatabases(FolderTree &tree, const Folder &folder);

} // namespace cudalint
