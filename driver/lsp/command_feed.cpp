#include "driver/lsp/command_feed.h"

#include "driver/config/configurations.h"
#include "driver/lsp/analysis.h"
#include "driver/lsp/clangd_command.h"
#include "driver/lsp/uri.h"
#include "driver/project/files/file_contents.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"
#include "driver/project/planning/planner.h"

#include <llvm/Support/FileSystem.h>

namespace cudalint::lsp {
namespace {

/// Has the `commands` by file, the `root`, whether those of its build are `all` there, and what was `read`.
Json commandsFor(const Document &document, const LintOptions &options, const std::string &headerFolder,
                 const std::set<std::string> &knownProjects) {
    const ClangdCommands commands(options, headerFolder);
    Object byFile;
    const auto add = [&](const std::string &file, const Job &job) {
        byFile[file] =
            Object{{"workingDirectory", job.root}, {"compilationCommand", commands.commandFor(file, job.flags)}};
    };
    // A file that is excluded from linting is still read by clangd.
    Configurations configurations(options.configFile, options.flags);
    const PlanRules rules = configurations.flagRules();
    Planner planner(optionsFor(document.path, options).request, rules);
    const Plan plan = planner.plan();
    const std::string root = plan.jobs.empty() ? "" : plan.jobs.front().root;

    // Once clangd sees one file of a build, it indexes them all, and each only once.
    const bool sendsAll = !plan.jobs.empty() && plan.jobs.front().flags.fromBuild && !knownProjects.contains(root);
    try {
        for (const Job &job : sendsAll ? Planner(optionsFor(root, options).request, rules).plan().jobs : Plan().jobs)
            if (job.compiler == Compiler::Cuda && job.flags.fromBuild) add(job.file, job);
    } catch (const InputError &error) {
        llvm::errs() << "cudalint: clangd's index will lack the project's flags: " << error.what() << '\n';
    }
    // clangd knows an open file by the editor's name for it.
    if (const Job *job = jobFor(document, plan); job && job->compiler == Compiler::Cuda)
        add(pathInUri(document.uri), *job);

    for (const auto &[path, text] : commands.headers())
        if (!byFile.empty() && !llvm::sys::fs::exists(path)) createFile(path, text);
    std::set<std::string> read = planner.filesRead();
    for (const auto &[path, configuration] : configurations.read()) read.insert(path);
    return Object{{"commands", std::move(byFile)}, {"root", root}, {"all", sendsAll}, {"read", std::move(read)}};
}

} // namespace

void CommandFeed::lookAtDisk() {
    for (auto &[path, file] : files_) {
        if (file.isDue || (!file.hasBrokenSetup && !file.snapshot.hasChanged())) continue;
        file.isDue = true;
        knownProjects_.clear();
    }
}

std::optional<Json> CommandFeed::advance() {
    std::optional<Json> news = work_ && work_->channel().hasEnded() ? collect() : std::nullopt;
    std::erase_if(files_, [&](const auto &file) { return !documents_.at(file.first); });
    const auto due = llvm::find_if(files_, [](const auto &file) { return file.second.isDue; });
    if (work_ || due == files_.end()) return news;
    workingOn_ = due->first;
    started_ = Snapshot::Time::clock::now();
    work_.emplace(client_.folderFor(workingOn_), [&](const BackgroundWork::Send &send) {
        try {
            send(serialized(commandsFor(*documents_.at(workingOn_), options_, headerFolder_, knownProjects_)));
        } catch (const InputError &) {
            send(serialized(Object{{"broken", true}}));
        }
    });
    return news;
}

std::optional<Json> CommandFeed::collect() {
    const Json message = parseMessage(work_->channel().receive().value_or("{}"));
    work_.reset();
    const Field result = message;
    std::set<std::string> read;
    for (const Field &path : result["read"].items()) read.insert(path.text());
    const std::string root = result["root"].textIfAny();
    files_[workingOn_] = {.isNew = false,
                          .isDue = false,
                          .hasBrokenSetup = result["broken"].isTrue(),
                          .snapshot = Snapshot(workingOn_, root, read, started_)};
    if (result["all"].isTrue()) knownProjects_.insert(root);
    if (!result["commands"]) return std::nullopt;
    return notification("workspace/didChangeConfiguration",
                        Object{{"settings", Object{{"compilationDatabaseChanges", result["commands"].copy()}}}});
}

void CommandFeed::addChannels(std::vector<Channel *> &channels) {
    if (work_) channels.push_back(&work_->channel());
}

bool CommandFeed::owesFirstCommand() const {
    return llvm::any_of(files_, [](const auto &file) { return file.second.isNew; });
}

} // namespace cudalint::lsp
