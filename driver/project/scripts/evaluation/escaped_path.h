#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace cudalint {

/// Respells what make, the shell or a wildcard would act on, so that the place of a checkout does not matter.
std::string escapedPath(llvm::StringRef path);
std::string unescapedPath(llvm::StringRef text);

} // namespace cudalint
