#pragma once

#include <llvm/ADT/StringRef.h>

#include <optional>
#include <string>

namespace cudalint {

// Text that only running the build would give is a mark of control characters. It survives joining and splitting, so
// the word that it ends up in can be dropped, and it has a number that leads back to the line where it arose.

/// Number 0 is for what is not worth a report.
std::string unknownMark(size_t number = 0);
bool holdsUnknown(llvm::StringRef text);
/// That of the first mark.
size_t numberOfUnknown(llvm::StringRef text);
/// Whether there is more than white space; nothing if that depends on what is unknown.
std::optional<bool> hasText(llvm::StringRef text);

} // namespace cudalint
