#pragma once

#include <string>

namespace cudalint {

/// A private folder that goes away with its contents.
class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder &) = delete;
    TemporaryFolder &operator=(const TemporaryFolder &) = delete;

    /// Empty if it could not be made.
    const std::string &path() const { return path_; }

private:
    std::string path_;
};

} // namespace cudalint
