#include "driver/project/builds/build_descriptions.h"

#include "driver/project/builds/database_search.h"
#include "driver/project/builds/solution.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"
#include "driver/project/scripts/scripted_flags.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/Support/FileSystem.h>

#include <algorithm>
#include <llvm/ADT/StringExtras.h>

namespace cudalint {

namespace {

namespace fs = llvm::sys::fs;
using llvm::StringRef;

std::optional<BuiltAs> compilerOf(const MsBuildItem &item) {
    if (item.isExcludedFromBuild()) return std::nullopt;
    if (item.type == "CudaCompile") return BuiltAs::Cuda;
    if (item.type == "ClCompile") return BuiltAs::Host;
    return std::nullopt;
}

std::string describe(const BuildDescriptions::ProjectItem &listed) {
    return listed.project->path() + " (" + listed.item->configuration->name + ")";
}

FlagsWithOrigin borrowed(CompileFlags flags, const std::string &neighbour, const std::string &description) {
    flags.fromBuild = false;
    return {std::move(flags), "borrowed from " + neighbour + " in " + description};
}

} // namespace

BuildDescriptions::BuildDescriptions(FolderTree &tree, const Selection &selection, const std::string &buildPath)
    : tree_(tree), selection_(selection) {
    if (buildPath.empty()) return;
    if (!fs::exists(buildPath)) throw InputError("-p " + buildPath + ": no such file or folder");
    const std::string path = fs::is_directory(buildPath) ? childOf(buildPath, databaseName) : buildPath;
    if (!fs::exists(path))
        throw InputError("-p " + buildPath + ": no " + databaseName +
                         " there; CMake writes one with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
    given_ = {load(realPathOf(path))};
}

CompileDatabase *BuildDescriptions::load(const std::string &path) {
    return &databases_.try_emplace(path, path).first->second;
}

const std::vector<CompileDatabase *> &BuildDescriptions::databasesFor(std::string_view path, const std::string &root) {
    if (!given_.empty()) return given_;
    // A link may lead out of the tree.
    if (!isBelow(path, root)) path = root;
    const auto [place, isNew] = databasesByFolder_.try_emplace({std::string(path), root});
    std::vector<CompileDatabase *> &found = place->second;
    if (!isNew) return found;
    for (const std::string &database : findDatabases(tree_, tree_.folder(path))) found.push_back(load(database));
    if (path == root) return found;
    for (CompileDatabase *above : databasesFor(parentOf(path), root))
        if (!llvm::is_contained(found, above)) found.push_back(above);
    return found;
}

std::optional<BuildDescriptions::DatabaseEntry> BuildDescriptions::databaseEntryFor(const SelectedFile &file) {
    if (given_.empty() && isOfNamedBuild(file.path)) return std::nullopt;
    std::optional<DatabaseEntry> first;
    for (CompileDatabase *database : databasesFor(parentOf(file.path), file.outerRoot)) {
        CompileDatabase::Entry *entry = database->entryFor(file.path);
        if (!entry) continue;
        if (database->builtAs(*entry) == BuiltAs::Cuda) return DatabaseEntry{database, entry};
        if (!first) first = {database, entry};
    }
    return first;
}

bool BuildDescriptions::isOfNamedBuild(const std::string &file) const {
    return llvm::any_of(selection_.builds, [&](const NamedBuild &build) { return build.sources.contains(file); });
}

void BuildDescriptions::addNamedProjects(const NamedBuild &build) {
    for (const std::string &path : build.projects) {
        if (!namedProjects_.insert(path).second) continue;
        VisualStudioProject &project = projects_->emplace_back(path, build.solutionFolder);
        // A link may give a file another path than the project has for it.
        for (const MsBuildItem &item : project.items())
            if (const auto real = build.realPaths.find(item.file); real != build.realPaths.end())
                projectItems_[StringRef(real->second).lower()].push_back({&project, &item});
    }
}

void BuildDescriptions::addProjectsIn(const Folder &folder, bool isNeeded) {
    for (const FolderEntry &entry : folder.entries) {
        if (entry.kind != FileKind::VisualStudioProject || namedProjects_.contains(folder.pathOf(entry))) continue;
        try {
            projects_->emplace_back(folder.pathOf(entry), solutionFolderOf(folder, tree_));
        } catch (const InputError &) {
            // A broken project next door, or among a build's leftovers, must not stop the run.
            if (isNeeded && selection_.concerns(folder.path)) throw;
        }
    }
}

std::deque<VisualStudioProject> &BuildDescriptions::projects() {
    if (projects_) return *projects_;
    projects_.emplace();
    for (const NamedBuild &build : selection_.builds) addNamedProjects(build);
    const bool needsOthers =
        selection_.builds.empty() || !llvm::all_of(llvm::make_first_range(selection_.files),
                                                   [&](const std::string &file) { return isOfNamedBuild(file); });
    llvm::DenseSet<const Folder *> seen(selection_.folders.begin(), selection_.folders.end());
    for (const Folder *folder : selection_.folders) {
        addProjectsIn(*folder, needsOthers);
        // Projects that are kept in `build/` are often caught by an ignore rule meant for what they produce.
        for (const FolderEntry &entry : folder->entries) {
            if (!entry.isFolder || !isNamedLikeBuildFolder(entry.name)) continue;
            const Folder &build = tree_.folder(folder->pathOf(entry));
            if (build.find("CMakeCache.txt")) continue;
            const Walk walk{.root = build.path, .intoIgnoredAndBuildFolders = true, .mostFolders = 50};
            for (const Folder *inner : tree_.walk(build.path, walk).folders)
                if (seen.insert(inner).second) addProjectsIn(*inner, false);
        }
    }
    for (VisualStudioProject &project : *projects_)
        for (const MsBuildItem &item : project.items())
            projectItems_[StringRef(item.file).lower()].push_back({&project, &item});
    return *projects_;
}

std::set<std::string> BuildDescriptions::filesRead() const {
    std::set<std::string> files;
    for (const auto &[path, database] : databases_) {
        files.insert(path);
        for (const StringRef responseFile : database.paths().responseFilesRead()) files.emplace(responseFile);
    }
    for (const NamedBuild &build : selection_.builds) files.insert(build.path);
    if (projects_)
        for (const VisualStudioProject &project : *projects_)
            files.insert(project.filesRead().begin(), project.filesRead().end());
    for (const auto &[script, build] : scripts_.builds())
        files.insert(build.reading.filesRead.begin(), build.reading.filesRead.end());
    return files;
}

std::optional<BuildDescriptions::ProjectItem> BuildDescriptions::projectItemFor(const std::string &file) {
    if (projects().empty()) return std::nullopt;
    const auto listed = projectItems_.find(StringRef(file).lower());
    if (listed == projectItems_.end()) return std::nullopt;
    return std::ranges::min(listed->second, {}, [&](const ProjectItem &candidate) {
        const std::optional<BuiltAs> compiler = compilerOf(*candidate.item);
        const std::string_view project = candidate.project->path();
        const bool isNamed = compiler && namedProjects_.contains(project);
        return std::tuple(!isNamed, compiler != BuiltAs::Cuda, !compiler,
                          distanceBetween(parentOf(file), parentOf(project)), project);
    });
}

std::optional<BuiltAs> BuildDescriptions::builtAs(const SelectedFile &file) {
    if (const std::optional<DatabaseEntry> listed = databaseEntryFor(file))
        return listed->database->builtAs(*listed->entry);
    const std::optional<ProjectItem> listed = projectItemFor(file.path);
    return listed ? compilerOf(*listed->item) : std::nullopt;
}

bool BuildDescriptions::isCudaInKnownBuild(const std::string &file) {
    return llvm::any_of(llvm::make_second_range(databases_), [&](CompileDatabase &database) {
        CompileDatabase::Entry *entry = database.entryFor(file);
        return entry && database.builtAs(*entry) == BuiltAs::Cuda;
    });
}

bool BuildDescriptions::isScriptedAsCuda(const SelectedFile &file) {
    const std::optional<ScriptedBuilds::Match> match = scripts_.matchFor(file.path, rootOf(file, tree_));
    return match && match->listsFile && compilesAllAsCuda(*match->target);
}

FlagsWithOrigin BuildDescriptions::flagsFor(const SelectedFile &file) {
    // The flags of a HIP build select AMD's headers.
    if (const auto listed = databaseEntryFor(file); listed && listed->database->builtAs(*listed->entry) != BuiltAs::Hip)
        return {listed->database->flagsOf(*listed->entry), listed->database->path()};
    if (const std::optional<ProjectItem> listed = projectItemFor(file.path); listed && compilerOf(*listed->item))
        return {listed->project->flagsOf(*listed->item), describe(*listed), std::nullopt, /*builtByMsvc=*/true};
    return borrowedFlags(file);
}

std::string BuildDescriptions::linkTargetOf(const SelectedFile &file) {
    if (const std::optional<DatabaseEntry> listed = databaseEntryFor(file)) {
        // CMake puts a target's objects into `CMakeFiles/TARGET.dir`.
        const std::string command = listed->entry->command + llvm::join(listed->entry->arguments, " ");
        const auto [target, rest] = llvm::StringRef(command).split("CMakeFiles/").second.split(".dir/");
        return rest.empty() ? "" : target.str();
    }
    if (const std::optional<ProjectItem> listed = projectItemFor(file.path)) return listed->project->path();
    const std::optional<ScriptedBuilds::Match> match = scripts_.matchFor(file.path, rootOf(file, tree_));
    return match && match->listsFile ? match->target->script + ": " + match->target->name : "";
}

FlagsWithOrigin BuildDescriptions::borrowedFlags(const SelectedFile &file) {
    const std::string_view folder = parentOf(file.path);
    auto distanceTo = [&](const std::string &other) { return distanceBetween(folder, parentOf(other)); };

    std::optional<DatabaseEntry> entry;
    for (CompileDatabase *database : databasesFor(folder, file.outerRoot))
        if (CompileDatabase::Entry *nearest = database->nearestCudaEntry(folder))
            if (!entry || distanceTo(nearest->file) < distanceTo(entry->entry->file)) entry = {database, nearest};
    if (entry) return borrowed(entry->database->flagsOf(*entry->entry), entry->entry->file, entry->database->path());

    // A tree may hold many unrelated projects, so one lends only to what it lists and to files among its own.
    const std::optional<ProjectItem> listed = projectItemFor(file.path);
    std::optional<ProjectItem> lender;
    for (VisualStudioProject &project : projects()) {
        const bool owns = (listed && listed->project == &project) || isBelow(folder, parentOf(project.path()));
        for (const MsBuildItem &item : project.items())
            if (item.type == "CudaCompile" && (owns || parentOf(item.file) == folder) &&
                (!lender || distanceTo(item.file) < distanceTo(lender->item->file)))
                lender = {&project, &item};
    }
    if (lender) return borrowed(lender->project->flagsOf(*lender->item), lender->item->file, describe(*lender));
    return scriptedFlags(file);
}

FlagsWithOrigin BuildDescriptions::scriptedFlags(const SelectedFile &file) {
    const std::string root = rootOf(file, tree_);
    const std::optional<ScriptedBuilds::Match> match = scripts_.matchFor(file.path, root);
    if (!match) return {.origin = "no build description"};
    return {scripts_.flagsOf(*match, file.path, root), ScriptedBuilds::describe(*match), match};
}

} // namespace cudalint
