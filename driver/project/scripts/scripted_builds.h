#pragma once

#include "driver/project/files/folder_tree.h"
#include "driver/project/flags/command_paths.h"
#include "driver/project/scripts/script_reading.h"

#include <map>

namespace cudalint {

/// The build scripts of a project, each read when a file first needs it. A broken one is never an error.
class ScriptedBuilds {
public:
    /// A script that a build starts from.
    struct Build {
        std::string script;
        ScriptReading reading;
        /// By source, the first target that lists it.
        llvm::StringMap<const ScriptedTarget *> targets;
        /// Some file has its flags from this one.
        bool isUsed = false;

        /// Such as `USE_CUDA=ON, BUILD_TESTS=ON`.
        std::string describeChoices() const;
    };

    /// The target whose flags a file gets.
    struct Match {
        Build *build = nullptr;
        const ScriptedTarget *target = nullptr;
        bool listsFile = false;
    };

    explicit ScriptedBuilds(FolderTree &tree) : tree_(tree) {}

    /// The target that lists the file, or else the nearest for CUDA files, of the scripts from its folder up to `root`.
    std::optional<Match> matchFor(const std::string &file, const std::string &root);
    CompileFlags flagsOf(const Match &match, const std::string &file, const std::string &root);
    /// In words, where those flags come from.
    static std::string describe(const Match &match);

    /// Those read so far, by their script.
    const std::map<std::string, Build> &builds() const { return builds_; }

private:
    using Reader = ScriptReading (*)(const std::string &path, FolderTree &tree);

    /// Gives `visit` the builds that may compile files of `folder`, the likeliest first, until it returns true.
    void visitBuilds(std::string_view folder, const std::string &root, llvm::function_ref<bool(Build &)> visit);
    Build &read(const std::string &script, Reader reader);
    bool isWholeCMakeProject(const std::string &script);

    FolderTree &tree_;
    CommandPaths paths_;
    std::map<std::string, Build> builds_;
    std::map<const ScriptedTarget *, CompileFlags> flags_;
    llvm::StringMap<bool> wholeProjects_;
};

} // namespace cudalint
