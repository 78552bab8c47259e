#pragma once

#include <string>
#include <string_view>

namespace cudalint {

/// For a scan: the first 16 MB, less any UTF-8 byte-order mark; empty if the file is not regular or cannot be read.
std::string contentsIfReadable(const std::string &file);

/// All of a file that the run depends on, with UTF-16 turned into UTF-8. Throws InputError that calls it `role`, such
/// as "response file".
std::string requiredContents(const std::string &file, std::string_view role);

/// Creates the file and the folders above it. Throws InputError, and leaves no part of it, if it cannot or if it
/// exists.
void createFile(const std::string &path, std::string_view bytes);

} // namespace cudalint
