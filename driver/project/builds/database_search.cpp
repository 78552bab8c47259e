#include "driver/project/builds/database_search.h"

namespace cudalint {
namespace {

constexpr int levelsInBuildFolder = 2;

void addDatabases(FolderTree &tree, const Folder &folder, int levels, std::vector<std::string> &found) {
    if (const FolderEntry *entry = folder.find(databaseName); entry && !entry->isFolder)
        return found.push_back(folder.pathOf(*entry));
    if (levels == 0 || folder.find("CMakeCache.txt")) return;
    for (const FolderEntry &entry : folder.entries)
        if (entry.isFolder)
            addDatabases(tree, tree.folder(folder.pathOf(entry)), isNamedLikeBuildFolder(entry.name) ? levels - 1 : 0,
                         found);
}

} // namespace

bool isNamedLikeBuildFolder(llvm::StringRef name) {
    name = name.ltrim("._");
    return name.starts_with_insensitive("build") || name.starts_with("cmake-build") || name == "out";
}

std::vector<std::string> findDatabases(FolderTree &tree, const Folder &folder) {
    std::vector<std::string> found;
    addDatabases(tree, folder, 0, found);
    for (const FolderEntry &entry : folder.entries)
        if (entry.isFolder && isNamedLikeBuildFolder(entry.name))
            addDatabases(tree, tree.folder(folder.pathOf(entry)), levelsInBuildFolder, found);
    return found;
}

} // namespace cudalint
