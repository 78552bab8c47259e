#pragma once

#include "driver/frontend/builtin_files.h"

namespace cudalint {

/// The one file of the folder `program`, with which each reproducer begins.
std::span<const BuiltinFile> supportFiles();

} // namespace cudalint
