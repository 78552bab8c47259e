#include "driver/lsp/clangd_files.h"

#include "checks/wording.h"
#include "driver/config/configurations.h"
#include "driver/lsp/clangd_command.h"
#include "driver/lsp/message.h"
#include "driver/project/builds/database_search.h"
#include "driver/project/files/file_contents.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"
#include "driver/project/planning/planner.h"
#include "driver/project/text/shown_text.h"

#include <llvm/Support/Regex.h>

#include <filesystem>

namespace cudalint {
namespace {

using namespace lsp;

/// Hidden, so that neither cudalint nor clangd takes its database for the build's.
constexpr std::string_view ownFolderName = ".cudalint-clangd";

/// By path: the flags of each file that is compiled as CUDA, and of each header that makes sense only that way.
std::map<std::string, CompileFlags> cudaFilesIn(const std::string &folder, const LintOptions &options) {
    PlanRequest request = options.request;
    request.paths = {folder};
    Configurations configurations(options.configFile, options.flags);
    Planner planner(request, configurations.flagRules());
    Plan plan = planner.plan();
    std::erase_if(plan.jobs, [](const Job &job) { return job.compiler != Compiler::Cuda; });

    std::map<std::string, CompileFlags> files;
    for (const Job &job : plan.jobs) files[job.file] = job.flags;
    IncludeGraph &graph = planner.graph();
    for (const Job &job : plan.jobs)
        for (IncludeGraph::File *header : graph.reachedFrom(graph.file(job.file)))
            if (kindOfFile(header->path) != FileKind::Header || graph.reachesDeviceCode(header))
                files.try_emplace(header->path, job.flags);
    std::erase_if(files, [&](const auto &file) { return !isBelow(file.first, folder); });
    if (files.empty()) throw InputError(displayPath(folder) + ": no CUDA files, so clangd needs nothing from cudalint");
    return files;
}

std::string configurationFor(const std::string &folder, const std::map<std::string, CompileFlags> &files) {
    std::string text = "# Written by 'cudalint init --clangd'. When the build's flags change, delete this file and\n" +
                       phrase("# {0}, and run it again.\n", ownFolderName) + "If:\n  PathMatch:\n    - '.*\\.cuh?'\n";
    for (const auto &[path, flags] : files)
        if (!path.ends_with(".cu") && !path.ends_with(".cuh"))
            text += "    - " + serialized(llvm::Regex::escape(path.substr(childOf(folder, "").size()))) + "\n";
    return text + phrase("CompileFlags:\n  CompilationDatabase: {0}\n", ownFolderName) +
           "Diagnostics:\n  # Clang overloads functions on their execution space, and nvcc does not.\n"
           "  Suppress: cuda_ovl_target\n";
}

} // namespace

void writeClangdFiles(const LintOptions &options, std::ostream &out) {
    const std::vector<std::string> &paths = options.request.paths;
    const std::string folder = realPathOf(absoluteFrom(workingFolder(), paths.empty() ? "." : paths.front()));
    if (paths.size() > 1 || !llvm::sys::fs::is_directory(folder)) throw InputError("init takes one folder");
    const std::string configuration = childOf(folder, ".clangd");
    const std::string ownFolder = childOf(folder, ownFolderName);
    for (const std::string &path : {configuration, ownFolder})
        if (std::filesystem::exists(std::filesystem::symlink_status(path)))
            throw InputError(displayPath(path) + " exists, so nothing was written; move it away first");

    const std::map<std::string, CompileFlags> files = cudaFilesIn(folder, options);
    const ClangdCommands commands(options, ownFolder);
    Array database;
    for (const auto &[path, flags] : files)
        database.emplace_back(
            Object{{"directory", folder}, {"file", path}, {"arguments", commands.commandFor(path, flags)}});

    // Its paths are those of this machine.
    createFile(childOf(ownFolder, ".gitignore"), "*\n");
    createFile(childOf(ownFolder, databaseName), serialized(std::move(database), 2) + "\n");
    for (const auto &[path, text] : commands.headers()) createFile(path, text);
    createFile(configuration, configurationFor(folder, files));
    out << phrase("wrote {0}, and the flags of {1} to {2}\n", printable(displayPath(configuration)),
                  counted(std::ssize(files), "file"), printable(displayPath(ownFolder)));
}

} // namespace cudalint
