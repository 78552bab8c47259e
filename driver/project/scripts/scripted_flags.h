#pragma once

#include "driver/project/files/folder_tree.h"
#include "driver/project/flags/command_paths.h"
#include "driver/project/scripts/script_reading.h"
#include "driver/project/sources/include_graph.h"

namespace cudalint {

/// The target's flags, less those that cannot matter or would do harm here, and in an order that depends on nothing
/// else: only files with equal flags share precompiled headers. `root` is the project's top folder.
CompileFlags flagsOfTarget(const ScriptedTarget &target, const ScriptReading &reading, const std::string &root,
                           CommandPaths &paths);

/// Keeps the file's own headers out of the system folders, and drops the private folders of a small target where the
/// search of the tree finds the same headers, so that it can share precompiled headers with its neighbours.
void fitFoldersTo(const std::string &file, const ScriptedTarget &target, const std::string &root, FolderTree &tree,
                  CompileFlags &flags);

/// Drops a standard that is too old for what `reached` includes, and macros for the target's name that it never uses.
void fitToSources(const IncludeGraph::Files &reached, const ScriptedTarget &target, CompileFlags &flags);

/// Whether it has nvcc take any source for CUDA.
bool compilesAllAsCuda(const ScriptedTarget &target);

} // namespace cudalint
