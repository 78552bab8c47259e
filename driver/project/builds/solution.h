#pragma once

#include "driver/project/files/folder_tree.h"

namespace cudalint {

/// Whether it is named like a `.sln` or a `.slnx`.
bool isSolution(std::string_view path);

/// The projects of every language, as the solution spells them. Throws InputError.
std::vector<std::string> projectsOfSolution(const std::string &path);

/// `$(SolutionDir)` for a project in `folder` whose solution is not known.
std::string solutionFolderOf(const Folder &folder, FolderTree &tree);

} // namespace cudalint
