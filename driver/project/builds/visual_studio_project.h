#pragma once

#include "driver/project/builds/msbuild.h"
#include "driver/project/flags/command_paths.h"
#include "driver/project/flags/compile_flags.h"

namespace cudalint {

/// What a `.vcxproj` says of its files.
class VisualStudioProject {
public:
    /// Throws InputError.
    VisualStudioProject(std::string path, const std::string &solutionFolder);

    const std::string &path() const { return path_; }
    const std::string &configuration() const { return project_.configuration; }
    const std::vector<MsBuildItem> &items() const { return project_.items; }
    /// Of a `CudaCompile` or `ClCompile` item.
    CompileFlags flagsOf(const MsBuildItem &item);

private:
    std::string path_;
    MsBuildProject project_;
    CommandPaths paths_;
};

bool isExcludedFromBuild(const MsBuildItem &item);

} // namespace cudalint
