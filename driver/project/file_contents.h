#pragma once

#include <string>
#include <string_view>

namespace cudalint {

/// The bytes after any UTF-8 byte-order mark; empty if the file is not regular or cannot be read.
std::string contentsIfReadable(const std::string &file);

/// The same for a file that the run depends on. Throws InputError that calls it `role`, such as "response file".
std::string requiredContents(const std::string &file, std::string_view role);

} // namespace cudalint
