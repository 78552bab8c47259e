#pragma once

#include "driver/project/builds/compile_database.h"
#include "driver/project/builds/visual_studio_project.h"
#include "driver/project/planning/selection.h"
#include "driver/project/scripts/scripted_builds.h"

#include <deque>

namespace cudalint {

struct FlagsWithOrigin {
    CompileFlags flags;
    std::string origin;
    /// Nothing unless they come from a build script.
    std::optional<ScriptedBuilds::Match> scripted;
    bool builtByMsvc = false;
};

/// The compilation databases, Visual Studio projects and build scripts of the selected files, read when first needed.
/// Every member throws InputError for a broken database or project.
class BuildDescriptions {
public:
    struct ProjectItem {
        VisualStudioProject *project;
        const MsBuildItem *item;
    };

    /// `buildPath` is the value of `-p`, or empty.
    BuildDescriptions(FolderTree &tree, const Selection &selection, const std::string &buildPath);

    /// Nothing if no build compiles the file.
    std::optional<BuiltAs> builtAs(const SelectedFile &file);
    /// Asks only the databases that are read already, so that a broken one next door does no harm.
    bool isCudaInKnownBuild(const std::string &file);
    /// Whether a build script lists a C or C++ file, and has it compiled as CUDA.
    bool isScriptedAsCuda(const SelectedFile &file);
    /// The file's own flags, or else those of its nearest CUDA neighbour, or else those that a script gives it.
    FlagsWithOrigin flagsFor(const SelectedFile &file);

    /// Equal for files that the build links into one program or library; empty where it does not say.
    std::string linkTargetOf(const SelectedFile &file);

    /// Nearest first.
    const std::vector<CompileDatabase *> &databasesFor(std::string_view folder, const std::string &root);
    /// The item that compiles the file, or else any that lists it.
    std::optional<ProjectItem> projectItemFor(const std::string &file);
    std::deque<VisualStudioProject> &projects();
    const ScriptedBuilds &scripts() const { return scripts_; }
    /// So far: the databases, their response files, the project files, and the scripts with what they read.
    std::set<std::string> filesRead() const;

private:
    struct DatabaseEntry {
        CompileDatabase *database;
        CompileDatabase::Entry *entry;
    };

    std::optional<DatabaseEntry> databaseEntryFor(const SelectedFile &file);
    FlagsWithOrigin borrowedFlags(const SelectedFile &file);
    FlagsWithOrigin scriptedFlags(const SelectedFile &file);
    CompileDatabase *load(const std::string &path);
    void addProjectsIn(const Folder &folder, bool isNeeded);
    void addNamedProjects(const NamedBuild &build);
    bool isOfNamedBuild(const std::string &file) const;

    FolderTree &tree_;
    const Selection &selection_;
    /// The one that `-p` names.
    std::vector<CompileDatabase *> given_;
    std::map<std::string, CompileDatabase> databases_;
    std::map<std::pair<std::string, std::string>, std::vector<CompileDatabase *>> databasesByFolder_;
    std::optional<std::deque<VisualStudioProject>> projects_;
    /// Those that the user named, by themselves or through a solution. Their flags win.
    std::set<std::string, std::less<>> namedProjects_;
    /// By path in lower case.
    llvm::StringMap<std::vector<ProjectItem>> projectItems_;
    ScriptedBuilds scripts_{tree_};
};

} // namespace cudalint
