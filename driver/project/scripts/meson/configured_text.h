#pragma once

#include "driver/project/scripts/language/values.h"

namespace cudalint {

// What `configure_file` writes for a dictionary of values. One that is not known is `__cudalint_unknown`.

/// `format` is `meson`, `cmake` or `cmake@`.
std::string configuredText(llvm::StringRef pattern, const language::Value &data, llvm::StringRef format,
                           Evaluation &evaluation);
/// For a call without an input.
std::string configuredHeader(const language::Value &data);

} // namespace cudalint
