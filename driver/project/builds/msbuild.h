#pragma once

#include <map>
#include <string>
#include <vector>

namespace cudalint {

using MsBuildSettings = std::map<std::string, std::string, std::less<>>;

struct MsBuildItem {
    /// Such as `CudaCompile`.
    std::string type;
    /// Absolute, in the letter case that the project has.
    std::string file;
    /// Its type's settings, with its own on top.
    MsBuildSettings settings;
};

/// A project file evaluated for one configuration. A property that it does not define stays as `$(Name)`.
struct MsBuildProject {
    /// Such as `Debug|x64`.
    std::string configuration;
    /// The `IncludePath` property.
    std::string includePath;
    std::map<std::string, MsBuildSettings, std::less<>> settingsByType;
    std::vector<MsBuildItem> items;
};

/// Follows imports of the project's own property sheets. Throws InputError.
MsBuildProject evaluateMsBuildProject(const std::string &path, const std::string &solutionFolder);

} // namespace cudalint
