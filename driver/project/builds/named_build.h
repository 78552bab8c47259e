#pragma once

#include "driver/project/files/folder_tree.h"
#include "driver/project/planning/plan.h"

#include <map>
#include <set>

namespace cudalint {

/// What a solution or a project stands for when it is named as a path.
struct NamedBuild {
    std::string path;
    std::string solutionFolder;
    /// The solution's folder, or the one a little above it that also holds the files beside it.
    std::string top;
    std::vector<std::string> projects;
    /// The CUDA and host sources that some configuration compiles.
    std::set<std::string> sources;
    std::set<std::string> headers;
    /// The real path of each of those, by `MsBuildItem::file`.
    std::map<std::string, std::string> realPaths;
    /// Projects and CUDA files that are listed, but cannot be linted.
    std::vector<PathProblem> problems;
};

/// Whether the path is that of a solution or a project by its name, and is no folder.
bool namesBuild(const std::string &path);

/// The path may be written as on Windows. Throws InputError if it is missing, or if a file that it leads to is broken.
NamedBuild readNamedBuild(const std::string &path, FolderTree &tree);

} // namespace cudalint
