#include "driver/project/scripts/scripted_builds.h"

#include "driver/project/files/file_contents.h"
#include "driver/project/files/paths.h"
#include "driver/project/scripts/cmake/cmake_project.h"
#include "driver/project/scripts/make/makefile.h"
#include "driver/project/scripts/meson/meson_project.h"
#include "driver/project/scripts/python/setup_py.h"
#include "driver/project/scripts/scripted_flags.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {

using llvm::StringRef;

std::string ScriptedBuilds::Build::describeChoices() const {
    const auto spelled = [](const ScriptChoice &choice) { return choice.option + "=" + choice.value; };
    return llvm::join(llvm::map_range(reading.choices, spelled), ", ");
}

ScriptedBuilds::Build &ScriptedBuilds::read(const std::string &script, Reader reader) {
    const auto [place, isNew] = builds_.try_emplace(script);
    Build &build = place->second;
    if (!isNew) return build;
    build = {script, reader(script, tree_)};
    for (const ScriptedTarget &target : build.reading.targets)
        for (const std::string &source : target.sources) {
            // A selected file has its links resolved.
            const Folder &folder = tree_.folder(paths_.resolve("/", parentOf(source), false).value_or("/"));
            const FolderEntry *entry = folder.find(fileNameOf(source));
            build.targets.try_emplace(entry ? folder.pathOf(*entry) : source, &target);
        }
    return build;
}

bool ScriptedBuilds::isWholeCMakeProject(const std::string &script) {
    const auto [place, isNew] = wholeProjects_.try_emplace(script);
    if (isNew) place->second = StringRef(contentsIfReadable(script)).contains_insensitive("cmake_minimum_required");
    return place->second;
}

void ScriptedBuilds::visitBuilds(std::string_view folder, const std::string &root,
                                 llvm::function_ref<bool(Build &)> visit) {
    std::vector<const Folder *> upwards;
    for (; isBelow(folder, root); folder = parentOf(folder)) {
        upwards.push_back(&tree_.folder(folder));
        if (folder == root) break;
    }
    const auto scriptIn = [](const Folder *owner, std::string_view name) {
        const FolderEntry *entry = owner->find(name);
        return entry && !entry->isFolder ? childOf(owner->path, name) : "";
    };

    // A folder's script is a part of the project above it, unless that leaves it out and it can stand alone.
    std::vector<const Build *> outer;
    for (const Folder *owner : llvm::reverse(upwards)) {
        const std::string script = scriptIn(owner, "CMakeLists.txt");
        const auto readsIt = [&](const Build *build) { return build->reading.filesRead.contains(script); };
        if (script.empty() || llvm::any_of(outer, readsIt) || (!outer.empty() && !isWholeCMakeProject(script)))
            continue;
        Build &build = read(script, readCMakeProject);
        if (visit(build)) return;
        outer.push_back(&build);
    }
    const auto hasMeson = [&](const Folder *owner) { return !scriptIn(owner, "meson.build").empty(); };
    if (const auto top = std::find_if(upwards.rbegin(), upwards.rend(), hasMeson); top != upwards.rend())
        if (visit(read(scriptIn(*top, "meson.build"), readMesonProject))) return;
    for (const Folder *owner : upwards) {
        if (const std::string script = scriptIn(owner, "setup.py"); !script.empty() && visit(read(script, readSetupPy)))
            return;
        // CMake's own Makefiles hold no flags.
        if (owner->find("CMakeFiles")) continue;
        for (const char *name : {"GNUmakefile", "makefile", "Makefile"})
            if (const std::string script = scriptIn(owner, name); !script.empty() && visit(read(script, readMakefile)))
                return;
    }
}

std::optional<ScriptedBuilds::Match> ScriptedBuilds::matchFor(const std::string &file, const std::string &root) {
    const std::string_view folder = parentOf(file);
    std::optional<Match> best;
    visitBuilds(folder, root, [&](Build &build) {
        if (const ScriptedTarget *target = build.targets.lookup(file)) best = {&build, target, true};
        return best.has_value();
    });
    if (best) return best;

    // Of two that are as near, a real target knows more than a rule for a whole folder.
    std::tuple<int, bool, int> bestRank;
    visitBuilds(folder, root, [&](Build &build) {
        for (const ScriptedTarget &target : build.reading.targets) {
            const auto consider = [&](std::string_view place) {
                const Distance distance = distanceBetween(folder, place);
                const std::tuple rank(distance.up, target.sources.empty(), distance.down);
                if (best && rank >= bestRank) return;
                best = {&build, &target};
                bestRank = rank;
            };
            if (target.sources.empty() && isBelow(folder, target.directory)) consider(target.directory);
            for (const std::string &source : target.sources)
                if (source.ends_with(".cu")) consider(parentOf(source));
        }
        return false;
    });
    return best;
}

CompileFlags ScriptedBuilds::flagsOf(const Match &match, const std::string &file, const std::string &root) {
    match.build->isUsed = true;
    const auto [place, isNew] = flags_.try_emplace(match.target);
    if (isNew) place->second = flagsOfTarget(*match.target, match.build->reading, root, paths_);
    CompileFlags flags = place->second;
    fitFoldersTo(file, *match.target, root, tree_, flags);
    return flags;
}

std::string ScriptedBuilds::describe(const Match &match) {
    std::vector<std::string> details;
    if (!match.target->name.empty()) details.push_back("target " + match.target->name);
    if (!match.build->reading.choices.empty()) details.push_back("assuming " + match.build->describeChoices());
    return (match.listsFile || match.target->sources.empty() ? "" : "borrowed from ") + match.build->script +
           (details.empty() ? "" : " (" + llvm::join(details, ", ") + ")");
}

} // namespace cudalint
