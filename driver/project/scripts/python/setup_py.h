#pragma once

#include "driver/project/files/folder_tree.h"
#include "driver/project/scripts/script_reading.h"

namespace cudalint {

/// The extensions with CUDA sources that a setuptools script declares. `path` is absolute.
ScriptReading readSetupPy(const std::string &path, FolderTree &tree);

} // namespace cudalint
