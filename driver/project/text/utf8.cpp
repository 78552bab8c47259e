#include "driver/project/text/utf8.h"

// Only for these two functions. JSON itself is nlohmann's.
#include <llvm/Support/JSON.h>

namespace cudalint {

bool isUtf8(llvm::StringRef bytes, size_t *firstFault) { return llvm::json::isUTF8(bytes, firstFault); }

std::string asUtf8(llvm::StringRef bytes) { return isUtf8(bytes) ? bytes.str() : llvm::json::fixUTF8(bytes); }

} // namespace cudalint
