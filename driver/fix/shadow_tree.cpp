#include "driver/fix/shadow_tree.h"

#include <filesystem>
#include <fstream>
#include <set>

namespace cudalint {

namespace fs = std::filesystem;

ShadowTree::ShadowTree(std::string folder, std::string root, const std::vector<std::string> &files,
                       const Overlay &texts)
    : folder_(std::move(folder)), root_(std::move(root)) {
    std::set<fs::path> folders = {root_};
    for (const std::string &file : files)
        for (fs::path above = fs::path(file).parent_path(); folders.insert(above).second;) above = above.parent_path();
    for (const fs::path &original : folders) fs::create_directories(pathOf(original));
    for (const fs::path &original : folders)
        for (const fs::directory_entry &entry : fs::directory_iterator(original)) {
            std::error_code dangling;
            const std::string target = fs::canonical(entry, dangling);
            if (const auto text = texts.find(entry.path()); text != texts.end())
                std::ofstream(pathOf(entry.path()), std::ios::binary) << text->second;
            else if (entry.is_symlink() && !dangling)
                fs::create_symlink(pathOf(target), pathOf(entry.path()));
            else if (!folders.contains(entry))
                fs::create_symlink(entry, pathOf(entry.path()));
        }
}

std::string ShadowTree::pathOf(const std::string &original) const {
    const fs::path relative = fs::path(original).lexically_relative(root_);
    return relative.empty() || *relative.begin() == ".." ? original : (folder_ / relative).string();
}

} // namespace cudalint
