#pragma once

#include "driver/project/files/folder_tree.h"

#include <optional>

namespace cudalint {

/// Files by the end of their path, for includes whose search path is not known.
class HeaderIndex {
public:
    struct Match {
        const Folder *folder;
        const FolderEntry *entry;
    };

    void add(const Folder &folder, const FolderEntry &entry);
    /// The files whose path ends in `spelled`, less its leading `../`. Those with the exact letter case come first,
    /// then the nearest. The includer itself is none: a wrapper is often named like the header that it wraps.
    std::vector<Match> matches(std::string_view includer, std::string_view spelled) const;

private:
    llvm::StringMap<std::vector<Match>> byLowerCaseName_;
};

} // namespace cudalint
