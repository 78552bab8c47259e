#include "test/scratch_folder.h"

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace cudalint::test {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder() {
    std::string pattern = fs::temp_directory_path() / "cudalint-test-XXXXXX";
    if (!mkdtemp(pattern.data())) throw std::runtime_error("cannot create " + pattern);
    root_ = fs::canonical(pattern);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

std::string ScratchFolder::path(const std::string &relative) const {
    return relative.empty() ? root_ : root_ / relative;
}

std::string ScratchFolder::write(const std::string &relative, const std::string &bytes) const {
    const fs::path file = root_ / relative;
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

std::string ScratchFolder::read(const std::string &relative) const { return contentsOf(root_ / relative); }

std::string contentsOf(const fs::path &file) {
    const std::ifstream in(file, std::ios::binary);
    if (!in) throw std::runtime_error("cannot read " + file.string());
    std::ostringstream bytes;
    bytes << in.rdbuf();
    return bytes.str();
}

} // namespace cudalint::test
