#pragma once

#include "driver/report/report.h"

namespace cudalint {

/// `--format text`: a compiler's layout, with source lines and carets.
std::string formatAsText(const Report &report, llvm::function_ref<llvm::StringRef(const std::string &)> fileText,
                         bool colour);

/// Such as `src/a.cu:3:9`.
std::string placeOf(const Span &span);

} // namespace cudalint
