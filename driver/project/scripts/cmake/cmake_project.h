#pragma once

#include "driver/project/files/folder_tree.h"
#include "driver/project/scripts/script_reading.h"

namespace cudalint {

/// Reads the `CMakeLists.txt` at `path` as the top of a project, with the options that make it compile CUDA files.
ScriptReading readCMakeProject(const std::string &path, FolderTree &tree);

} // namespace cudalint
