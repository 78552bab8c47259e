#include "test/survey/source_files.h"

#include <algorithm>
#include <set>

namespace cudalint::test {

namespace fs = std::filesystem;

bool isTranslationUnit(const fs::path &file) {
    static const std::set<std::string> extensions = {".cu", ".c", ".cc", ".cpp", ".cxx"};
    return extensions.contains(file.extension());
}

bool isSource(const fs::path &file) {
    static const std::set<std::string> extensions = {".cuh", ".cuinl", ".h",   ".hh",  ".hpp", ".hxx", ".hu",
                                                     ".tpp", ".ipp",   ".txx", ".inc", ".inl", ".def"};
    return isTranslationUnit(file) || extensions.contains(file.extension());
}

bool staysInside(const fs::path &path) {
    return path.is_relative() && path.has_filename() && std::find(path.begin(), path.end(), "..") == path.end();
}

} // namespace cudalint::test
