#include "driver/config/first_configuration.h"

#include "checks/wording.h"
#include "driver/config/assumed_macros.h"
#include "driver/config/configuration.h"
#include "driver/project/builds/build_script.h"
#include "driver/project/files/file_contents.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"
#include "driver/project/planning/planner.h"
#include "driver/project/scripts/header_template.h"
#include "driver/project/sources/source_scan.h"
#include "driver/project/text/shown_text.h"
#include "driver/project/text/utf8.h"
#include "driver/report/repository.h"

#include <clang/Basic/CharInfo.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Regex.h>

namespace cudalint {
namespace {

namespace fs = llvm::sys::fs;

/// What a project's files say of it. Each member gives a value in YAML, which is empty if they say nothing.
class Survey {
public:
    Survey(std::string folder, const LintOptions &options)
        : folder_(std::move(folder)), planner_(options.request), plan_(planner_.plan()),
          assumed_(findAssumedMacros(options)) {
        requireFiles(plan_, options.request);
        for (const Job &job : llvm::concat<const Job>(plan_.jobs, plan_.included)) {
            if (job.onlyAsIncluder || !isBelow(job.file, folder_)) continue;
            if (const std::string vendored = vendoredFolderOf(job.file); !vendored.empty())
                vendored_.insert(vendored);
            else
                own_.push_back(&job);
        }
    }

    std::string exclude() const {
        std::vector<std::string> patterns;
        for (const std::string &folder : vendored_) {
            const std::string path = pathFromRoot(folder_, folder);
            // Another name would need the escapes of both YAML and globs.
            if (isUtf8(path) && !llvm::Regex(R"([][*?\"[:cntrl:]])").match(path))
                patterns.push_back("\"/" + path + "/\"");
        }
        return patterns.empty() ? "" : "[" + llvm::join(patterns, ", ") + "]";
    }

    /// Folders further down are left to the search of the tree: on the path, one would hide another's headers.
    std::string includePaths() const {
        return !isBuildKnown() && fs::is_directory(childOf(folder_, "include")) ? "[include]" : "";
    }

    /// Those that the build scripts give every file, and those assumed. A configuration's would win in all files alike.
    std::string defines() const {
        if (own_.empty() || isBuildKnown()) return "";
        std::vector<std::string> shared = assumed_.common;
        for (const llvm::StringRef macro : own_.front()->flags.macros) {
            const auto has = [&](const Job *job) { return llvm::is_contained(job->flags.macros, macro); };
            if (!macro.starts_with("-D") || macro.contains(unknownIdentifier) || !llvm::all_of(own_, has) ||
                !llvm::all_of(macro, llvm::isPrint))
                continue;
            llvm::SmallVector<llvm::StringRef> parts;
            macro.drop_front(2).split(parts, '\'');
            shared.push_back("'" + llvm::join(parts, "''") + "'");
        }
        return shared.empty() ? "" : "[" + llvm::join(shared, ", ") + "]";
    }

    /// As comments.
    std::string assumptions() {
        std::string text;
        for (const auto &[script, build] : planner_.builds().scripts().builds())
            if (build.isUsed && !build.reading.choices.empty() && isBelow(script, folder_))
                text += "# " + printable(pathFromRoot(folder_, script) + " is read with " + build.describeChoices()) +
                        ".\n";
        for (const auto &[definition, files] : assumed_.counts)
            text += phrase("# {0} is assumed in {1}.\n", printable(definition), counted(files, "file"));
        return text;
    }

    std::string architecture() const {
        if (isBuildKnown()) return "";
        std::vector<Architecture> named;
        for (const Folder *folder : planner_.selection().folders)
            for (const FolderEntry &entry : folder->entries)
                if (entry.kind == FileKind::BuildScript && isBelow(folder->path, folder_) &&
                    vendoredFolderOf(childOf(folder->path, entry.name)).empty())
                    llvm::append_range(named, architecturesNamedIn(readBuildScript(folder->pathOf(entry))));
        // The configuration wins over the build, so it must not pin one that nvcc may refuse.
        std::erase_if(named, [](const Architecture &architecture) { return architecture.removedIn() != 0; });
        return named.empty() ? "" : std::ranges::max(named).name();
    }

    std::string checkingMacro() const {
        std::map<std::string, int> uses;
        for (const Job *job : own_)
            for (const std::string &wrapper : scanWrappersOfCalls(contentsIfReadable(job->file)))
                if (clang::isValidAsciiIdentifier(wrapper)) ++uses[wrapper];
        const auto commonest = std::ranges::max_element(uses, {}, [](const auto &use) { return use.second; });
        return commonest == uses.end() ? "" : commonest->first;
    }

private:
    /// Then its flags are right for each file, and the configuration's would win over them.
    bool isBuildKnown() const {
        return llvm::any_of(own_, [](const Job *job) { return job->flags.fromBuild; });
    }

    /// The outermost folder around the file that is a repository of its own, or is named like others' code.
    std::string vendoredFolderOf(const std::string &file) const {
        static const llvm::Regex vendorName("^((third|3rd)[-_]?party|extern(als?)?|vendor(ed)?|_?deps|submodules)$",
                                            llvm::Regex::IgnoreCase);
        std::string_view outermost;
        for (std::string_view folder = parentOf(file); folder != folder_; folder = parentOf(folder))
            if (vendorName.match(fileNameOf(folder)) || fs::exists(childOf(folder, ".git"))) outermost = folder;
        return std::string(outermost);
    }

    std::string folder_;
    Planner planner_;
    Plan plan_;
    AssumedMacros assumed_;
    std::set<std::string> vendored_;
    std::vector<const Job *> own_;
};

std::string textFrom(Survey &&survey) {
    const auto setting = [](const char *key, const std::string &found, const char *example) {
        return found.empty() ? phrase("# {0}: {1}\n", key, example) : phrase("{0}: {1}\n", key, found);
    };
    return phrase("# Settings for cudalint. Paths start from this folder, and flags win over all of it.\n"
                  "version: {0}\n\n",
                  configurationVersion) +
           "# 'cudalint checks' lists the checks.\n"
           "profile: default\n"
           "# ignore: [redundant-include]\n"
           "# severities: {memory-leak: note}\n\n"
           "# Patterns as in .gitignore.\n" +
           setting("exclude", survey.exclude(), "[third_party/]") + "\n# These win over the flags of the build.\n" +
           setting("include-paths", survey.includePaths(), "[include]") + survey.assumptions() +
           setting("defines", survey.defines(), "[USE_CUDA, TILE=32]") +
           setting("architecture", survey.architecture(), "sm_90") +
           "\n# What a fix wraps around an unchecked call.\n" +
           setting("checking-macro", survey.checkingMacro(), "CUDA_CHECK") +
           "\n# The project's own allocators and barriers.\n"
           "# functions:\n"
           "#   - {name: pool::take, acts-like: cudaMalloc, parameters: [bytes]}\n\n"
           "# After 'cudalint --write-baseline .cudalint-baseline.json', this hides the findings of that day.\n"
           "# baseline: .cudalint-baseline.json\n";
}

} // namespace

std::string writeFirstConfiguration(const LintOptions &options) {
    const PlanRequest &request = options.request;
    if (request.paths.size() != 1 || !fs::is_directory(request.paths.front()))
        throw InputError("init takes one folder, the top of the project");
    const std::string folder = realPathOf(request.paths.front());
    std::string path = childOf(folder, configurationFileName);
    createFile(path, textFrom(Survey(folder, options)));
    return path;
}

} // namespace cudalint
