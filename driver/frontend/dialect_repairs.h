#pragma once

#include <llvm/ADT/StringRef.h>

#include <optional>
#include <string>

namespace cudalint {

/// Respells what nvcc accepts, or once did, and Clang does not. No token but those moves, so positions stay right.
/// Returns nothing if there is nothing to repair.
std::optional<std::string> repairDialect(llvm::StringRef text, int toolkitVersion);

} // namespace cudalint
