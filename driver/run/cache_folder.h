#pragma once

#include <llvm/ADT/StringRef.h>

#include <optional>
#include <string>

namespace cudalint {

/// A name that stands for these bytes.
std::string digestOf(llvm::StringRef bytes);

/// Named entries in a folder that other runs may be using too. Entries appear whole or not at all, and a damaged one
/// reads as absent. No operation fails: a cache that does not work only costs time.
class CacheFolder {
public:
    explicit CacheFolder(std::string folder) : folder_(std::move(folder)) {}

    /// In the user's cache folder; empty if there is none.
    static std::string defaultPath();

    const std::string &path() const { return folder_; }
    /// Creates the folder if need be.
    bool isWritable() const;

    std::optional<std::string> read(const std::string &name) const;
    bool write(const std::string &name, llvm::StringRef bytes) const;

    /// Precompiled headers are files that Clang opens. Each is named after its contents.
    std::string headerPath(const std::string &name) const;
    bool hasHeader(const std::string &name) const;
    /// Returns its name, or an empty one.
    std::string writeHeader(llvm::StringRef bytes) const;

    /// Removes the entries that were used longest ago, and no file but ours. Returns the bytes freed.
    uint64_t shrinkTo(uint64_t bytes) const;

private:
    std::string folder_;
};

} // namespace cudalint
