#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace gpu_verify {

/// One program of the corpus, with what its marks say.
struct Source {
    std::filesystem::path file;
    std::optional<std::string> shows;
    std::vector<std::string> nvccFlags;
    bool hasMain = false;
};

Source readSource(const std::filesystem::path &file);

} // namespace gpu_verify
