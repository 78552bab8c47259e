#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace gpu_verify {

std::string readFile(const std::filesystem::path &file);
/// Makes the missing folders on the way.
void writeFile(const std::filesystem::path &file, std::string_view content);
/// Throws if writeFile would, so that a long run does not end by losing its result.
void requireWritable(const std::filesystem::path &file);
bool isProgram(const std::filesystem::path &file);

/// A new temporary folder that is removed with all it holds.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder &) = delete;
    ScratchFolder &operator=(const ScratchFolder &) = delete;

    const std::filesystem::path &path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace gpu_verify
