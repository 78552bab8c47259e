#include "driver/cli/lint_command.h"

#include "checks/wording.h"
#include "driver/cli/check_selection.h"
#include "driver/fix/fixer.h"
#include "driver/project/input_error.h"
#include "driver/report/json_format.h"
#include "driver/report/progress_bar.h"
#include "driver/report/summary.h"
#include "driver/report/text_format.h"
#include "fixits/diff.h"
#include "fixits/replace_file.h"

#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Process.h>

namespace cudalint {
namespace {

void tell(const std::string &message) { llvm::errs() << "cudalint: " << printable(message) << '\n'; }

class LintCommand {
public:
    explicit LintCommand(const Options &options)
        : options_(options), linter_({{options.noToolkit ? std::nullopt : findToolkit(options.cudaPath),
                                       selectChecks(options.profile, options.select, options.ignore), options.profile},
                                      options.limits,
                                      options.cache,
                                      [this](size_t done, size_t total) { progress_.show(done, total); }}),
          plan_(makePlan(options.request)) {}

    ExitStatus run() {
        std::optional<NvccVerifier> verifier;
        if (options_.verify) verifier.emplace(toolkit(), plan_, options_.limits);
        results_ = linter_.lint(plan_);
        if (options_.timings) llvm::errs() << timingsOf(results_);
        Report report = makeReport(plan_, results_);
        bool allWritten = true;
        if (options_.fix || options_.diff) fix(verifier ? &*verifier : nullptr);
        if (options_.fix && !options_.diff) {
            allWritten = writeFixes();
            report = makeReport(plan_, results_);
        }
        emit(options_.diff ? patch() : formatted(report));

        for (const auto &[path, file] : report.files)
            if (file.status == FileStatus::Failed) tell(phrase("{0}: {1}", displayPath(path), file.failure));
        tell(summaryOf(report, options_.diff ? 0 : fixes_.applied, toolkit()));
        if (!allWritten || report.count(FileStatus::Failed) > 0) return CouldNotRun;
        const auto fails = [&](const Finding &finding) {
            return options_.failOn && finding.severity >= *options_.failOn;
        };
        return llvm::any_of(report.findings, fails) || (options_.diff && !fixes_.texts.empty()) ? FoundSomething
                                                                                                : Clean;
    }

private:
    const std::optional<Toolkit> &toolkit() const { return linter_.settings().lint.toolkit; }

    llvm::StringRef textOnDisk(const std::string &path) {
        const DiskView::Entry &entry = linter_.disk().look(path);
        return entry.contents ? entry.contents->getBuffer() : "";
    }

    void fix(NvccVerifier *verifier) {
        fixes_ = applyFixes(
            linter_, results_, {options_.unsafeFixes, verifier, options_.request},
            [&](const Linted &result, const Finding &finding) { return isReported(plan_, result, finding); });
        for (const HeldBackFix &held : fixes_.heldBack)
            tell(phrase("{0}: held back the fix for {1}: {2}", placeOf(held.finding.span), held.finding.check,
                        held.reason));
        if (!verifier) return;
        for (const auto &[file, error] : verifier->stillRejected())
            tell(phrase("{0}: its fixes add no error, but nvcc still rejects it: {1}", displayPath(file), error));
    }

    bool writeFixes() {
        const size_t unwritten = std::erase_if(fixes_.texts, [&](const auto &fixed) {
            const std::optional<std::string> obstacle = replaceFile(fixed.first, textOnDisk(fixed.first), fixed.second);
            if (obstacle) tell(phrase("{0}: not fixed: {1}", displayPath(fixed.first), *obstacle));
            return obstacle.has_value();
        });
        if (unwritten == 0) return true;
        // The report is of the files as they are now.
        fixes_.applied = 0;
        std::vector<Job> jobs;
        jobs.reserve(results_.size());
        for (const Linted &result : results_) jobs.push_back(result.job);
        results_ = linter_.lint(jobs, fixes_.texts);
        return false;
    }

    std::string patch() {
        std::string text;
        for (const auto &[path, fixed] : fixes_.texts) text += unifiedDiff(displayPath(path), textOnDisk(path), fixed);
        return text;
    }

    std::string formatted(const Report &report) {
        if (options_.format == Format::Json) return formatAsJson(report);
        const auto fileText = [&](const std::string &path) {
            const auto fixed = fixes_.texts.find(path);
            return fixed == fixes_.texts.end() ? textOnDisk(path) : llvm::StringRef(fixed->second);
        };
        const bool colour = options_.outputFile.empty() && llvm::sys::Process::StandardOutHasColors() &&
                            llvm::sys::Process::GetEnv("NO_COLOR").value_or("").empty();
        return formatAsText(report, fileText, colour);
    }

    void emit(const std::string &output) const {
        std::error_code error;
        llvm::raw_fd_ostream out(options_.outputFile.empty() ? "-" : options_.outputFile, error);
        if (!error) {
            (out << output).flush();
            error = out.error();
            out.clear_error();
        }
        if (error)
            throw InputError(phrase("{0}: {1}", options_.outputFile.empty() ? "standard output" : options_.outputFile,
                                    error.message()));
    }

    const Options &options_;
    ProgressBar progress_;
    Linter linter_;
    Plan plan_;
    std::vector<Linted> results_;
    FixResult fixes_;
};

} // namespace

ExitStatus runLint(const Options &options) { return LintCommand(options).run(); }

} // namespace cudalint
