#pragma once

#include "driver/project/files/file_memo.h"
#include "driver/project/sources/header_index.h"
#include "driver/project/sources/name_scan.h"

#include <llvm/ADT/DenseSet.h>

namespace cudalint {

/// Which of the project's files include which, by a lexical scan of the files asked about.
class IncludeGraph {
public:
    struct File {
        std::string path;
        std::vector<File *> includes;
        /// As they are spelled.
        std::vector<std::string> notFound;
        /// In place of what is on disk.
        std::optional<std::string> unsavedText;
        bool scanned = false;
        bool includesHip = false;
        std::optional<bool> holdsDeviceCode;
        std::optional<NameScan> names;
    };
    using Files = llvm::DenseSet<File *>;

    /// An include that is not relative to its file is looked for in `folders`.
    IncludeGraph(FolderTree &tree, const std::vector<const Folder *> &folders, FileMemo *memo = nullptr);

    File *file(std::string_view path);
    /// The file and all that it includes, directly or not.
    Files reachedFrom(File *start);
    bool reachesDeviceCode(File *start);
    bool reachesHip(File *start);
    /// It calls CUDA itself, or uses a function, a class or a macro of its headers that does.
    bool callsCuda(File *start);
    const NameScan &namesIn(File *file);

private:
    /// What `scan` makes of the file's text, now or in an earlier run.
    std::string scanned(const File &file, llvm::StringRef topic,
                        llvm::function_ref<std::string(std::string_view)> scan);
    void scan(File &file);
    File *resolve(const File &includer, const std::string &spelled);
    /// Checkouts that lie side by side have nothing to do with each other.
    bool leavesRepository(std::string_view from, std::string_view to);

    FolderTree &tree_;
    FileMemo *memo_;
    HeaderIndex index_;
    llvm::StringMap<File> files_;
};

} // namespace cudalint
