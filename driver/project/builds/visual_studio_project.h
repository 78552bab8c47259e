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
    const std::set<std::string> &filesRead() const { return project_.filesRead; }
    const std::vector<MsBuildItem> &items() const { return project_.items; }
    /// Of a `CudaCompile` or `ClCompile` item.
    CompileFlags flagsOf(const MsBuildItem &item);

private:
    std::string path_;
    MsBuildProject project_;
    CommandPaths paths_;
};

} // namespace cudalint
