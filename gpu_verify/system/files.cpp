#include "system/files.h"

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <system_error>
#include <unistd.h>

namespace fs = std::filesystem;

namespace gpu_verify {
namespace {

[[noreturn]] void failTo(const std::string &action, const fs::path &file, int error) {
    throw std::system_error(error, std::generic_category(), "cannot " + action + " '" + file.string() + "'");
}

fs::path makeFolderOf(const fs::path &file) {
    fs::path folder = fs::absolute(file).parent_path();
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) failTo("write", file, error.value());
    return folder;
}

} // namespace

std::string readFile(const fs::path &file) {
    if (fs::is_directory(file)) failTo("read", file, EISDIR);
    const std::ifstream stream(file, std::ios::binary);
    if (!stream) failTo("read", file, errno);
    std::ostringstream content;
    content << stream.rdbuf();
    return content.str();
}

void writeFile(const fs::path &file, std::string_view content) {
    makeFolderOf(file);
    std::ofstream stream(file, std::ios::binary);
    stream << content;
    stream.close();
    if (!stream) failTo("write", file, errno);
}

void requireWritable(const fs::path &file) {
    const fs::path folder = makeFolderOf(file);
    if (fs::is_directory(file)) failTo("write", file, EISDIR);
    if (access((fs::exists(file) ? file : folder).c_str(), W_OK) != 0) failTo("write", file, errno);
}

bool isProgram(const fs::path &file) { return access(file.c_str(), X_OK) == 0 && fs::is_regular_file(file); }

ScratchFolder::ScratchFolder() {
    std::string name = fs::absolute(fs::temp_directory_path() / "gpu_verify.XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) failTo("create", name, errno);
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

} // namespace gpu_verify
