#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace cudalint {

/// If it is not, `firstFault` gets the offset where it stops being so.
bool isUtf8(llvm::StringRef bytes, size_t *firstFault = nullptr);

/// With U+FFFD for what is not UTF-8.
std::string asUtf8(llvm::StringRef bytes);

} // namespace cudalint
