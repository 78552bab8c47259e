#pragma once

#include <filesystem>

namespace cudalint::test {

/// A `.cu`, C or C++ file that a compiler is given.
bool isTranslationUnit(const std::filesystem::path &file);

/// One of those, a header, or a fragment that is included.
bool isSource(const std::filesystem::path &file);

/// Whether the path names something below the folder that it starts from.
bool staysInside(const std::filesystem::path &path);

} // namespace cudalint::test
