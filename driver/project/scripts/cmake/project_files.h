#pragma once

#include "driver/project/files/folder_tree.h"
#include "driver/project/scripts/cmake/syntax.h"
#include "driver/project/scripts/cmake/values.h"

#include <set>
#include <stdexcept>

namespace cudalint::cmake {

/// The scripts take more work or memory than any real project's do.
struct TooMuchWork : std::runtime_error {
    TooMuchWork() : std::runtime_error("reading stopped here, since the script takes too much work") {}
};

/// The part of the disk that scripts may see, and the work that may still be spent on them. Paths are absolute.
class ProjectFiles {
public:
    /// That part is the repository around `top`, or `top` itself if there is none.
    ProjectFiles(FolderTree &tree, std::string_view top);

    /// In about the time or the room that a byte takes. Throws TooMuchWork.
    void spend(size_t work);
    bool isSpent() const { return workLeft_ == 0; }
    void allow(size_t work) { workLeft_ += work; }

    bool holds(StringRef path) const;
    /// Null if nothing is there, or if that is outside the project.
    const FolderEntry *find(StringRef path);
    bool isFolder(StringRef path);
    /// Nothing unless it is a regular file of the project.
    Value read(const std::string &path);
    /// Null unless it can be read.
    const Script *script(const std::string &path);
    /// Sorted.
    List glob(StringRef pattern, bool recursive);

    const std::set<std::string> &filesRead() const { return filesRead_; }

private:
    void addMatches(const std::string &folder, StringRef pattern, bool recursive, List &matches);

    FolderTree &tree_;
    std::string root_;
    size_t workLeft_ = size_t{96} << 20;
    llvm::StringMap<std::optional<Script>> scripts_;
    std::set<std::string> filesRead_;
};

} // namespace cudalint::cmake
