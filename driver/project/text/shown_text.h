#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace cudalint {

/// Relative to the working directory.
std::string displayPath(const std::string &path);

/// With what a terminal would act on, and what is not UTF-8, made visible.
std::string printable(llvm::StringRef text);

/// The same, but the ends of lines stay.
std::string printableLines(llvm::StringRef text);

/// As the path of a URI.
std::string percentEncoded(llvm::StringRef path);

} // namespace cudalint
