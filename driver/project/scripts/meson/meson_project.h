#pragma once

#include "driver/project/files/folder_tree.h"
#include "driver/project/scripts/script_reading.h"

namespace cudalint {

/// The targets with CUDA sources of the project whose topmost `meson.build` is at the absolute `path`. Its headers are
/// generated as if into the folder `build` beside that file.
ScriptReading readMesonProject(const std::string &path, FolderTree &tree);

} // namespace cudalint
