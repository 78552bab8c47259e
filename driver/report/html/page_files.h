#pragma once

#include "driver/frontend/builtin_files.h"

namespace cudalint {

/// The files in `page/`, sorted by name. The build generates this function.
std::span<const BuiltinFile> pageFiles();

} // namespace cudalint
