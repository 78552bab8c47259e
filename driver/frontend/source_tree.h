#pragma once

#include "driver/frontend/disk_view.h"
#include "fixits/edit_set.h"

namespace cudalint {

/// Texts that stand in for files on disk, by resolved path.
using Overlay = std::map<std::string, std::string>;

/// The project's files as Clang is to see them: the disk, under the overlay, in the repaired dialect.
class SourceTree {
public:
    SourceTree(DiskView &disk, Overlay overlay, int toolkitVersion);

    DiskView &disk() const { return disk_; }
    const Overlay &overlay() const { return overlay_; }

    /// Ends in a null character, as Clang's lexer needs.
    llvm::StringRef text(const std::string &path);
    bool differsFromDisk(const std::string &path);
    void apply(const EditSet &edits);

private:
    llvm::StringRef unrepairedText(const std::string &path) const;

    DiskView &disk_;
    Overlay overlay_;
    int toolkitVersion_;
    std::map<std::string, std::optional<std::string>> repaired_;
};

/// Why these bytes are no source text that a compiler takes, if they are not.
std::optional<std::string> whyNotSourceText(llvm::StringRef bytes);

} // namespace cudalint
