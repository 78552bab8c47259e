#include "driver/project/files/folder_tree.h"

#include "driver/project/files/file_contents.h"
#include "driver/project/files/paths.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/Support/FileSystem.h>

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>

namespace cudalint {

namespace {

/// Calls `stat` only for links, and on file systems that give no type.
void readEntries(Folder &folder) {
    DIR *stream = opendir(folder.path.c_str());
    if (!stream) {
        folder.error = std::error_code(errno, std::generic_category());
        return;
    }
    while (const dirent *found = readdir(stream)) {
        const std::string_view name = found->d_name;
        if (name == "." || name == "..") continue;
        auto typeBy = [&](int flags) {
            struct stat status{};
            return fstatat(dirfd(stream), found->d_name, &status, flags) == 0 ? IFTODT(status.st_mode) : 0;
        };
        unsigned type = found->d_type == DT_UNKNOWN ? typeBy(AT_SYMLINK_NOFOLLOW) : found->d_type;
        const bool isLink = type == DT_LNK;
        if (isLink) type = typeBy(0);
        if (type == DT_DIR) folder.entries.push_back({std::string(name), FileKind::Other, true, isLink});
        if (type == DT_REG) folder.entries.push_back({std::string(name), kindOfFile(name), false, isLink});
    }
    closedir(stream);
    std::ranges::sort(folder.entries, {}, &FolderEntry::name);
}

bool isNamedLikeNoSource(std::string_view name) {
    return name.starts_with('.') || name == "node_modules" || name == "__pycache__" || name == "site-packages" ||
           name == "CMakeFiles" || name == "vcpkg_installed";
}

bool isEnvironment(const Folder &folder) { return folder.find("pyvenv.cfg") || folder.find("conda-meta"); }

bool isBuildFolder(const Folder &folder) {
    // A build made among the sources leaves the same traces.
    if (folder.find("CMakeLists.txt") || folder.isRepository) return false;
    return std::ranges::any_of(folder.entries, [&](const FolderEntry &entry) {
        const std::string &name = entry.name;
        if (!entry.isFolder) return name == "CMakeCache.txt" || name == "CACHEDIR.TAG";
        // Any folder of a build may get one of these, and only that of its top has this file.
        if (name == "CMakeFiles") return llvm::sys::fs::exists(childOf(folder.path, "CMakeFiles/cmake.check_cache"));
        return name == "meson-private" || name.ends_with(".tlog") || name.starts_with("temp.linux-") ||
               name.starts_with("temp.win-");
    });
}

} // namespace

const FolderEntry *Folder::find(std::string_view name) const {
    const auto entry = std::ranges::lower_bound(entries, name, std::less<>(), &FolderEntry::name);
    return entry != entries.end() && entry->name == name ? &*entry : nullptr;
}

std::string Folder::pathOf(const FolderEntry &entry) const {
    return entry.isLink ? realPathOf(childOf(path, entry.name)) : childOf(path, entry.name);
}

const Folder &FolderTree::folder(std::string_view path) {
    const auto [place, isNew] = folders_.try_emplace(path);
    Folder &folder = place->second;
    if (!isNew) return folder;
    folder.path = path;
    readEntries(folder);
    folder.isRepository = folder.find(".git") != nullptr;
    if (folder.isRepository) folder.ignoreRules.add(contentsIfReadable(childOf(path, ".git/info/exclude")));
    if (folder.find(".gitignore")) folder.ignoreRules.add(contentsIfReadable(childOf(path, ".gitignore")));
    return folder;
}

bool FolderTree::ignores(const Folder &folder, const FolderEntry &entry, std::string_view rulesTop) {
    const std::string path = childOf(folder.path, entry.name);
    for (const Folder *owner = &folder;; owner = &this->folder(parentOf(owner->path))) {
        if (!owner->ignoreRules.empty()) {
            const std::string_view relative = std::string_view(path).substr(childOf(owner->path, "").size());
            if (const std::optional<bool> verdict = owner->ignoreRules.ignores(relative, entry.isFolder))
                return *verdict;
        }
        if (owner->isRepository || owner->path == rulesTop || !isBelow(owner->path, rulesTop)) return false;
    }
}

const Folder *FolderTree::enter(const Folder &parent, const FolderEntry &entry, const Walk &walk) {
    if (!entry.isFolder || isNamedLikeNoSource(entry.name)) return nullptr;
    if (!walk.intoIgnoredAndBuildFolders && ignores(parent, entry, walk.rulesTop)) return nullptr;
    const std::string path = parent.pathOf(entry);
    // A link to a folder above would turn a walk of one part into a walk of everything.
    if (entry.isLink && (!isBelow(path, walk.root) || isBelow(parent.path, path))) return nullptr;
    const Folder &child = folder(path);
    if (isEnvironment(child) || (!walk.intoIgnoredAndBuildFolders && isBuildFolder(child))) return nullptr;
    return &child;
}

std::vector<std::string> FolderTree::walkStartsFor(std::string_view path, const std::string &root) {
    if (path == root || !isBelow(path, root)) return {root};
    std::vector<std::string> starts = walkStartsFor(parentOf(path), root);
    const FolderEntry entry{.name = std::string(fileNameOf(path)), .isFolder = true};
    if (!enter(folder(parentOf(path)), entry, {.root = root, .rulesTop = starts.front()}))
        starts.emplace(starts.begin(), path);
    return starts;
}

WalkResult FolderTree::walk(std::string_view start, const Walk &walk) {
    WalkResult result;
    llvm::DenseSet<const Folder *> seen;
    size_t cudaSources = 0;
    auto take = [&](const Folder *folder) {
        if (!folder || !seen.insert(folder).second) return;
        result.folders.push_back(folder);
        cudaSources += std::ranges::count(folder->entries, FileKind::CudaSource, &FolderEntry::kind);
    };
    take(&folder(start));
    for (size_t next = 0; next < result.folders.size(); ++next) {
        const Folder &current = *result.folders[next];
        if (walk.outwards && current.path != walk.root && isBelow(current.path, walk.root))
            take(&folder(parentOf(current.path)));
        for (const FolderEntry &entry : current.entries) {
            if (!entry.isFolder) continue;
            if (result.folders.size() >= walk.mostFolders || cudaSources >= walk.mostCudaSources) {
                result.complete = false;
                return result;
            }
            take(enter(current, entry, walk));
        }
    }
    return result;
}

} // namespace cudalint
