#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

// What the cache holds names no project's folder, so that it still serves when a checkout has moved.

namespace cudalint {

/// With a mark for each mention of the folder `root` in a path.
std::string withoutRoot(llvm::StringRef text, llvm::StringRef root);
std::string withRoot(llvm::StringRef text, llvm::StringRef root);

} // namespace cudalint
