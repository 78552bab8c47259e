#pragma once

#include "driver/project/files/file_kind.h"
#include "driver/project/files/ignore_rules.h"

#include <llvm/ADT/StringMap.h>

#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace cudalint {

/// A regular file or a folder, or a link to one. Anything else is not listed.
struct FolderEntry {
    std::string name;
    FileKind kind = FileKind::Other;
    bool isFolder = false;
    bool isLink = false;
};

struct Folder {
    std::string path;
    /// Sorted by name.
    std::vector<FolderEntry> entries;
    /// Why it could not be listed.
    std::error_code error;
    IgnoreRules ignoreRules;
    bool isRepository = false;

    const FolderEntry *find(std::string_view name) const;
    /// With a link resolved.
    std::string pathOf(const FolderEntry &entry) const;
};

struct Walk {
    /// Links are not followed out of this folder.
    std::string root;
    /// The highest folder whose ignore rules count.
    std::string rulesTop;
    /// Go on into the folders above the start, up to the root.
    bool outwards = false;
    bool intoIgnoredAndBuildFolders = false;
    size_t mostFolders = std::numeric_limits<size_t>::max();
    size_t mostCudaSources = std::numeric_limits<size_t>::max();
};

struct WalkResult {
    /// Nearest first.
    std::vector<const Folder *> folders;
    /// No limit cut the walk short.
    bool complete = true;
};

/// The file system's folders, each listed at most once.
class FolderTree {
public:
    const Folder &folder(std::string_view path);
    /// Whether `.gitignore` files from `rulesTop` down name this entry.
    bool ignores(const Folder &folder, const FolderEntry &entry, std::string_view rulesTop);
    /// Leaves out hidden folders and installed packages. The start is always taken.
    WalkResult walk(std::string_view start, const Walk &walk);
    /// The folders on the way from the root down to `path` that a walk from above leaves out, innermost first, and then
    /// the root.
    std::vector<std::string> walkStartsFor(std::string_view path, const std::string &root);

private:
    const Folder *enter(const Folder &parent, const FolderEntry &entry, const Walk &walk);

    llvm::StringMap<Folder> folders_;
};

} // namespace cudalint
