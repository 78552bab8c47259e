#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace cudalint {

/// The values keep their escapes. A property that the project does not define stays as `$(Name)`.
using MsBuildSettings = std::map<std::string, std::string, std::less<>>;

/// What holds for all items of a project in one configuration.
struct MsBuildConfiguration {
    /// Such as `Debug|x64`.
    std::string name;
    /// The `IncludePath` property.
    std::string includePath;
    /// Those of `ClCompile`.
    MsBuildSettings hostSettings;
    /// Of the toolkit whose build customization is imported, as in `CUDA_VERSION`; 0 if unknown.
    int toolkitVersion = 0;
};

struct MsBuildItem {
    /// Such as `CudaCompile`.
    std::string type;
    /// Absolute, in the letter case that the project has.
    std::string file;
    /// Its type's settings, with its own on top.
    MsBuildSettings settings;
    std::shared_ptr<const MsBuildConfiguration> configuration;

    bool isExcludedFromBuild() const;
};

struct MsBuildProject {
    /// Each as it is in the configuration closest to `Debug|x64` that builds it.
    std::vector<MsBuildItem> items;
    /// The project file, and those that it imports.
    std::set<std::string> filesRead;
};

/// Follows imports of the project's own property sheets, and of `Directory.Build.props` and `.targets`. Throws
/// InputError.
MsBuildProject evaluateMsBuildProject(const std::string &path, const std::string &solutionFolder);

} // namespace cudalint
