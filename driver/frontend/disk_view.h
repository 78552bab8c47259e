#pragma once

#include <llvm/Support/VirtualFileSystem.h>

#include <map>
#include <optional>

namespace cudalint {

class FileMemo;

/// A search of the project's tree for a header that is on no include path.
struct HeaderSearchResult {
    std::string root;
    std::string includer;
    std::string spelled;
    /// Empty if it is nowhere.
    std::string found;

    auto operator<=>(const HeaderSearchResult &) const = default;
};

/// All that a result depends on besides its flags: what was read, and what was looked for and not found.
struct Dependencies {
    /// By path: a fingerprint of what is there.
    std::map<std::string, uint64_t> paths;
    std::vector<HeaderSearchResult> searches;
};

inline constexpr unsigned defaultFileMegabytes = 32;

/// The disk as it was when each path was first looked at. It remembers every look, for the cache.
class DiskView {
public:
    struct Entry {
        llvm::ErrorOr<llvm::vfs::Status> status = std::error_code();
        /// Null unless it is a regular file that could be read.
        std::unique_ptr<llvm::MemoryBuffer> contents;
        std::string realPath;
        uint64_t fingerprint = 0;
        /// Why what is there cannot be read. Empty if it can, or if nothing is there.
        std::string obstacle;
    };

    /// It reads no file that is larger.
    explicit DiskView(unsigned fileMegabytes = defaultFileMegabytes) : fileMegabytes_(fileMegabytes) {}

    unsigned fileMegabytes() const { return fileMegabytes_; }
    const Entry &look(const std::string &path);
    std::optional<std::string> searchTree(const std::string &root, const std::string &includer,
                                          llvm::StringRef spelled);

    /// Of the paths looked at that end in this name, one that could not be read, and why. Empty if there is none.
    std::string obstacleTo(llvm::StringRef name) const;

    Dependencies dependencies() const;
    /// That of `look`, but a file that the memo knows is not read.
    uint64_t fingerprintOf(const std::string &path, FileMemo &memo);
    bool agreesWith(const Dependencies &dependencies, FileMemo &memo);

    /// For Clang. Precompiled prefixes pass through unrecorded.
    llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> fileSystem(const std::string &prefixFolder = "");

private:
    unsigned fileMegabytes_;
    std::unordered_map<std::string, Entry> entries_;
    std::unordered_map<std::string, uint64_t> fingerprints_;
    std::map<HeaderSearchResult, std::string> searches_;
};

inline constexpr llvm::StringLiteral prefixExtension = ".cudalint-pch";

} // namespace cudalint
