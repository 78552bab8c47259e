#pragma once

#include <llvm/ADT/StringMap.h>

#include <optional>
#include <string>
#include <string_view>

namespace cudalint {

/// Turns the paths in build commands into paths of this machine. Commands repeat their paths, so it remembers them.
class CommandPaths {
public:
    /// The build was configured with the tree at `from`, in a container or on Windows, and the tree is now at `to`.
    void relocate(std::string from, std::string to);

    /// A path as written in a command that runs in `directory`, with no link resolved. Nothing for a path on a drive.
    std::optional<std::string> locate(std::string_view directory, std::string_view path, bool windows) const;
    /// The same, with links resolved, and with the letter case put right in a Windows command.
    std::optional<std::string> resolve(std::string_view directory, std::string_view path, bool windows);
    bool isToolkitIncludeDir(const std::string &folder);
    /// Of the toolkit that a folder, as a command spells it, is the root or the include folder of; 0 if unknown.
    int toolkitVersionOf(std::string_view folder);
    /// Throws InputError.
    const std::string &responseFile(const std::string &file);
    auto responseFilesRead() const { return responseFiles_.keys(); }

private:
    std::string from_;
    std::string to_;
    llvm::StringMap<std::string> resolved_;
    llvm::StringMap<bool> toolkitFolders_;
    llvm::StringMap<int> toolkitVersions_;
    llvm::StringMap<std::string> responseFiles_;
};

} // namespace cudalint
