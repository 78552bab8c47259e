#include "driver/lsp/analysis.h"

#include "driver/config/configured_linter.h"
#include "driver/embedded/script.h"
#include "driver/project/files/file_kind.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"
#include "driver/project/sources/name_scan.h"
#include "driver/project/sources/source_scan.h"

namespace cudalint::lsp {
namespace {

/// These replay the kernels.
bool isSlow(const Check &check) {
    return check.category == "kernel" ||
           llvm::is_contained({"grid-coverage", "not-analysed", "uninitialized-memory"}, check.name);
}

LintOptions withoutSlowChecks(LintOptions options) {
    for (const Check &check : allChecks())
        if (isSlow(check)) options.flags.ignore.insert(&check);
    options.isQuick = true;
    return options;
}

bool knowsAllErrors(const Linted &result) {
    if (result.job.compiler != Compiler::Cuda || result.report.status == FileStatus::Failed) return false;
    if (result.report.status == FileStatus::Complete) return true;
    const auto has = [&](std::string_view check) {
        return llvm::any_of(result.report.findings, [&](const Finding &finding) { return finding.check == check; });
    };
    return result.report.compilerErrors <= mostErrorsReported && has("compile-error") && !has("missing-header");
}

/// The project's files and settings, and the places in the project where a header would be taken from if it appeared.
std::vector<std::string> filesToWatch(ConfiguredLinter &linter, const Job &job, llvm::ArrayRef<Linted> results) {
    std::set<std::string> files = linter.filesRead(results);
    for (const Linted &result : results) {
        files.insert(result.report.reached.begin(), result.report.reached.end());
        if (result.report.status == FileStatus::Complete) continue;
        for (const auto &[path, fingerprint] : result.report.dependencies.paths) files.insert(absoluteFrom("/", path));
    }
    // Libraries have thousands of headers, which do not change under an editor.
    for (const std::string &folder :
         includePathOf(dialectFor(job, linter.linter().settings().toolkit, Side::Device)).system)
        for (const std::string &spelling : {absoluteFrom("/", folder), realPathOf(folder)})
            std::erase_if(files,
                          [&](const std::string &file) { return isBelow(file, spelling) && !isBelow(file, job.root); });
    return {files.begin(), files.end()};
}

/// Going to a definition leads into the toolkit, whose headers are not the user's to mend.
bool isInToolkit(const std::string &path, const std::optional<Toolkit> &toolkit) {
    return toolkit && llvm::any_of(toolkit->includeDirs,
                                   [&](const std::string &folder) { return isBelow(path, realPathOf(folder)); });
}

Pass lint(const Document &document, const Overlay &unsaved, ConfiguredLinter &linter) {
    const Job *job = jobFor(document, linter.plan());
    if ((!job && !linter.hasScripts()) || isInToolkit(document.path, linter.linter().settings().toolkit)) {
        const std::set<std::string> files = linter.filesRead({});
        return {.root = linter.plan().jobs.empty() ? "" : linter.plan().jobs.front().root,
                .report = {.status = FileStatus::Complete, .reached = {files.begin(), files.end()}}};
    }
    const std::vector<Linted> results = linter.lint(unsaved);
    Report report = linter.report(results, unsaved);
    const ReportedFile &file = report.files[document.path];
    if (!job) job = &results.front().job;
    return {.verdict = llvm::all_of(results, knowsAllErrors) ? Verdict::AllErrorsKnown : Verdict::Unsure,
            .root = job->root,
            .kernels = file.kernels,
            .report = {.status = file.status,
                       .failure = file.failure,
                       .findings = std::move(report.findings),
                       .reached = filesToWatch(linter, *job, results)}};
}

bool wantsSlowChecks(const std::vector<std::string> &files, const LintOptions &options) {
    Configurations configurations(options.configFile, options.flags);
    return llvm::any_of(allChecks(), [&](const Check &check) {
        const auto runsOn = [&](const std::string &file) { return configurations.settingsFor(file).runs(check); };
        return (isSlow(check) || (check.judgesUseOfCuda() && !options.singleFile)) && llvm::any_of(files, runsOn);
    });
}

} // namespace

bool isOfSlowCheck(const Finding &finding) { return isSlow(*findCheck(finding.check)); }

bool looksLikeCuda(const Document &document) {
    if (isScript(document.path)) return mayEmbedCuda(document.text);
    const FileKind kind = kindOfFile(document.path);
    if (kind == FileKind::CudaSource || kind == FileKind::CudaHeader) return true;
    return (kind == FileKind::HostSource || kind == FileKind::Header) &&
           (scanForDeviceCode(document.text) || (kind == FileKind::HostSource && scanNames(document.text).callsCuda));
}

const Job *jobFor(const Document &document, const Plan &plan) {
    if (plan.jobs.empty()) return nullptr;
    // On the command line, naming a file says that it is CUDA. Opening one does not.
    const Job &job = plan.jobs.front();
    const bool usesCuda = job.isAnalysed() && kindOfFile(job.file) != FileKind::Header;
    return usesCuda || looksLikeCuda(document) ? &job : nullptr;
}

LintOptions optionsFor(const std::string &path, LintOptions options) {
    options.request.paths = {path};
    options.request.unsavedFile = path;
    options.shard = {};
    return options;
}

void analyse(const Document &document, const Documents &documents, LintOptions options,
             llvm::function_ref<void(const Pass &)> report) {
    const Overlay unsaved = documents.unsaved();
    if (isScript(document.path)) options.request.unsavedText = document.text;
    try {
        // Each linter outlives its report, since it tidies the cache at its end.
        ConfiguredLinter quick(withoutSlowChecks(optionsFor(document.path, options)));
        Pass pass = lint(document, unsaved, quick);
        pass.isQuick = pass.verdict != Verdict::NotLinted && pass.report.status != FileStatus::Failed &&
                       wantsSlowChecks(pass.report.reached, options);
        report(pass);
        if (!pass.isQuick) return;
        ConfiguredLinter full(optionsFor(document.path, options));
        report(lint(document, unsaved, full));
    } catch (const InputError &error) {
        report(looksLikeCuda(document) ? Pass{.verdict = Verdict::BrokenSetup, .report = {.failure = error.what()}}
                                       : Pass{.report = {.status = FileStatus::Complete}});
    }
}

} // namespace cudalint::lsp
