#pragma once

#include "driver/project/files/folder_tree.h"
#include "driver/project/scripts/script_reading.h"

namespace cudalint {

/// What GNU make would compile as CUDA if it were started in the folder of `path`, which is absolute. A source is in
/// one target at most, with the command that the default goal would use for it.
ScriptReading readMakefile(const std::string &path, FolderTree &tree);

} // namespace cudalint
