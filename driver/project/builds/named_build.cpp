#include "driver/project/builds/named_build.h"

#include "driver/project/builds/msbuild.h"
#include "driver/project/builds/solution.h"
#include "driver/project/builds/wsl_paths.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"

#include <llvm/Support/FileSystem.h>

#include <climits>

namespace cudalint {

namespace {

namespace fs = llvm::sys::fs;
using llvm::StringRef;

constexpr const char *oldFormat =
    "a project of Visual Studio 2008 or older; let a newer one convert it, or name its folder";

bool isOldProject(StringRef path) { return path.ends_with_insensitive(".vcproj"); }

/// A drive of Windows opens a file by any letter case, so only its folder's list tells the one name that it has.
std::string spelledAsOnDisk(std::string_view path, FolderTree &tree) {
    if (path == "/") return "/";
    const Folder &folder = tree.folder(spelledAsOnDisk(parentOf(path), tree));
    const StringRef name = fileNameOf(path);
    if (const FolderEntry *exact = folder.find(name)) return folder.pathOf(*exact);
    for (const FolderEntry &entry : folder.entries)
        if (name.equals_insensitive(entry.name)) return folder.pathOf(entry);
    return childOf(folder.path, name);
}

std::optional<std::string> findFile(const std::string &path, FolderTree &tree) {
    if (path.size() >= PATH_MAX) return std::nullopt;
    const std::string found = spelledAsOnDisk(path, tree);
    return fs::is_regular_file(found) ? std::optional(realPathOf(found)) : std::nullopt;
}

/// Before CUDA had an item type, and in what CMake's FindCUDA writes, a custom step calls nvcc.
bool goesToNvcc(const MsBuildItem &item) {
    const bool isStep = item.type == "CustomBuild" || StringRef(item.type).starts_with_insensitive("cuda_");
    return item.type == "CudaCompile" || (isStep && kindOfFile(item.file) == FileKind::CudaSource);
}

void addItem(const MsBuildItem &item, const std::string &project, FolderTree &tree, NamedBuild &build) {
    const FileKind kind = kindOfFile(item.file);
    const bool isCuda = goesToNvcc(item);
    const bool isSource =
        isCuda || (item.type == "ClCompile" && (kind == FileKind::HostSource || kind == FileKind::CudaSource));
    if (isSource ? item.isExcludedFromBuild() : kind != FileKind::Header && kind != FileKind::CudaHeader) return;
    if (const std::optional<std::string> file = findFile(item.file, tree)) {
        (isSource ? build.sources : build.headers).insert(*file);
        build.realPaths[item.file] = *file;
    } else if (isCuda) {
        // Host files pass in silence, since builds generate many.
        const bool isUnknown = StringRef(item.file).contains("$(") || StringRef(item.file).contains("@(");
        build.problems.push_back(
            {item.file, std::string(fileNameOf(project)) + " compiles it, but " +
                            (isUnknown ? "does not define all of its path" : "there is no such file")});
    }
}

void addProjectsOfSolution(FolderTree &tree, NamedBuild &build) {
    for (const std::string &spelled : projectsOfSolution(build.path)) {
        const std::string listed = absoluteFrom(build.solutionFolder, fromWindowsPath(spelled));
        if (isOldProject(listed)) build.problems.push_back({listed, oldFormat});
        if (kindOfFile(listed) != FileKind::VisualStudioProject) continue;
        if (const std::optional<std::string> project = findFile(listed, tree))
            build.projects.push_back(*project);
        else
            build.problems.push_back(
                {listed, std::string(fileNameOf(build.path)) + " lists this project, but there is no such file"});
    }
    if (build.projects.empty() && build.problems.empty())
        build.problems.push_back({build.path, "the solution has no C++ project (.vcxproj), and so no CUDA files"});
}

/// A file that is far away, as in an SDK, must not make a whole disk pass for the project.
std::string topOf(const NamedBuild &build) {
    constexpr int mostLevels = 3;
    std::string_view top = build.solutionFolder;
    for (const std::string &file : llvm::make_second_range(build.realPaths)) {
        std::string_view shared = build.solutionFolder;
        for (int level = 0; level < mostLevels && !isBelow(file, shared); ++level) shared = parentOf(shared);
        if (isBelow(file, shared) && !holdsDrive(shared) && shared.size() < top.size()) top = shared;
    }
    return std::string(top);
}

} // namespace

bool namesBuild(const std::string &path) {
    return (isSolution(path) || isOldProject(path) || kindOfFile(path) == FileKind::VisualStudioProject) &&
           !fs::is_directory(path);
}

NamedBuild readNamedBuild(const std::string &path, FolderTree &tree) {
    const std::optional<std::string> file =
        findFile(fs::exists(path) ? realPathOf(path) : absoluteFrom(workingFolder(), fromWindowsPath(path)), tree);
    if (!file) throw InputError(path + (fs::exists(path) ? ": not a regular file" : ": no such solution or project"));
    if (isOldProject(*file)) throw InputError(path + ": " + oldFormat);

    NamedBuild build{.path = *file, .solutionFolder = std::string(parentOf(*file))};
    if (isSolution(*file)) {
        addProjectsOfSolution(tree, build);
    } else {
        build.solutionFolder = solutionFolderOf(tree.folder(build.solutionFolder), tree);
        build.projects = {*file};
    }
    for (const std::string &project : build.projects)
        for (const MsBuildItem &item : evaluateMsBuildProject(project, build.solutionFolder).items)
            addItem(item, project, tree, build);
    build.top = topOf(build);
    return build;
}

} // namespace cudalint
