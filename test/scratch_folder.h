#pragma once

#include <filesystem>
#include <string>

namespace cudalint::test {

/// A temporary folder that goes away with its contents.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder &) = delete;
    ScratchFolder &operator=(const ScratchFolder &) = delete;

    std::string path(const std::string &relative = "") const;
    /// Creates the folders on the way. Returns the file's absolute path.
    std::string write(const std::string &relative, const std::string &bytes) const;
    std::string read(const std::string &relative) const;

private:
    std::filesystem::path root_;
};

std::string contentsOf(const std::filesystem::path &file);

} // namespace cudalint::test
