#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace gpu_verify {

/// One program of the corpus, with what its marks say.
struct Source {
    /// Its file, or its folder.
    std::filesystem::path path;
    /// The files that are compiled and linked, sorted. They lie in one folder.
    std::vector<std::filesystem::path> units;
    std::optional<std::string> shows;
    std::vector<std::string> nvccFlags;
    bool hasMain = false;
    bool needsPytorch = false;

    std::string name() const { return path.filename().string(); }
};

Source readSourceFile(const std::filesystem::path &file);
/// Empty unless the folder has exactly one of main.cu and main.cpp, where its marks stand.
std::optional<Source> readSourceFolder(const std::filesystem::path &folder);

} // namespace gpu_verify
