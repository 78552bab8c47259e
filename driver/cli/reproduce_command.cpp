#include "driver/cli/reproduce_command.h"

#include "checks/wording.h"
#include "driver/cli/output_file.h"
#include "driver/cli/signals.h"
#include "driver/config/configured_linter.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"
#include "driver/project/text/shown_text.h"
#include "driver/reproduce/confirmation.h"

#include "driver/frontend/builtin_files.h"
#include "driver/project/sources/source_scan.h"
#include <llvm/Support/Regex.h>

namespace cudalint {
namespace {

/// `FILE:LINE`, or the start of a line of the text format.
struct Request {
    std::string file;
    std::string realFile;
    unsigned line = 0;
    /// 0 for any.
    unsigned column = 0;

    bool names(const Span &span) const {
        return span.file == realFile && span.from.line == line && (column == 0 || span.from.column == column);
    }
};

Request parseRequest(const std::vector<std::string> &arguments) {
    llvm::SmallVector<llvm::StringRef> parts;
    Request request;
    if (arguments.size() != 1 ||
        !(llvm::Regex("^(.+):([0-9]+):([0-9]+):?$").match(arguments[0], &parts) ||
          llvm::Regex("^(.+):([0-9]+):?$").match(arguments[0], &parts)) ||
        parts[2].getAsInteger(10, request.line) || (parts.size() > 3 && parts[3].getAsInteger(10, request.column)))
        throw InputError("reproduce takes the place of one finding, as FILE:LINE");
    request.file = parts[1];
    request.realFile = realPathOf(request.file);
    return request;
}

struct LintRun {
    explicit LintRun(const LintOptions &options)
        : linter(options), results(linter.lint()), report(linter.report(results)) {}

    ConfiguredLinter linter;
    std::vector<Linted> results;
    Report report;
};

bool isAt(const Finding &finding, const Request &request) {
    return request.names(finding.span) || request.names(finding.inHelper);
}

/// The one that can be shown best.
const Finding &choose(const Report &report, const Request &request) {
    const auto rankOf = [](const Finding *finding) {
        const std::optional<Reproducer> &reproducer = finding->reproducer;
        return std::tuple(reproducer.has_value(), reproducer && reproducer->obstacle.empty(),
                          reproducer && reproducer->proof != Proof::None, finding->severity);
    };
    std::vector<const Finding *> there;
    std::set<unsigned> otherLines;
    for (const Finding &finding : report.findings) {
        if (isAt(finding, request)) there.push_back(&finding);
        if (finding.reproducer && finding.span.file == request.realFile) otherLines.insert(finding.span.from.line);
    }
    if (!there.empty()) return **std::ranges::max_element(there, {}, rankOf);
    for (const auto &[path, file] : report.files)
        if (file.status == FileStatus::Failed && (report.files.size() == 1 || path == request.realFile))
            throw InputError(phrase("{0}: {1}", displayPath(path), file.failure));
    throw InputError(phrase("{0}:{1}: there is no finding here{2}{3:$[, ]}", request.file, request.line,
                            otherLines.empty() ? "" : "; those in kernels are in line ",
                            llvm::make_range(otherLines.begin(), otherLines.end())));
}

std::vector<std::string> librariesAmong(const std::vector<std::string> &arguments) {
    std::vector<std::string> libraries;
    for (auto word = arguments.begin(); word != arguments.end(); ++word) {
        if ((!word->starts_with("-l") && !word->starts_with("-L")) || *word == "-lineinfo") continue;
        const std::string flag = word->substr(0, 2);
        const std::string value = word->size() == 2 && word + 1 != arguments.end() ? *++word : word->substr(2);
        libraries.push_back(flag + (flag == "-L" ? realPathOf(absoluteFrom(workingFolder(), value)) : value));
    }
    return libraries;
}

bool includesPytorch(ConfiguredLinter &linter, const Linted &unit) {
    const Overlay none;
    const FileText textOf = linter.fileText(none);
    return llvm::any_of(unit.report.reached,
                        [&](const std::string &file) { return llvm::any_of(scanIncludes(textOf(file)), isOfPytorch); });
}

} // namespace

ExitStatus runReproduce(const Options &options) {
    announceInterruptions();
    const Request request = parseRequest(options.lint.request.paths);
    LintOptions lint = options.lint;
    lint.request.paths = {request.file};
    lint.wantsReproducers = true;
    lint.noBaseline = true;
    std::optional<LintRun> run(lint);
    // A header's finding may take one of its includers in particular, and that with the rest of the project.
    if (const Report &first = run->report;
        !run->results.empty() && first.count(FileStatus::Failed) == 0 &&
        llvm::none_of(first.findings, [&](const Finding &finding) { return isAt(finding, request); })) {
        lint.request.paths = {run->results[0].job.root};
        run.emplace(lint);
    }
    auto &[linter, results, report] = *run;
    const Finding &finding = choose(report, request);
    const std::string place = phrase("{0}:{1}", request.file, request.line);
    if (!finding.reproducer)
        throw InputError(phrase("{0}: the {1} here is not a finding in a kernel, so there is no launch to repeat",
                                place, finding.check));
    const Reproducer &reproducer = *finding.reproducer;
    if (!reproducer.obstacle.empty())
        throw InputError(phrase("{0}: no reproducer can be written: {1}", place, reproducer.obstacle));
    const Linted *unit = linter.resultFor(reproducer.unit, results);
    if (!unit)
        throw InputError(phrase("{0}: no reproducer can be written: the flags of {1} are not known", place,
                                displayPath(reproducer.unit)));

    const Reproduction reproduction{finding, reproducer, *unit, librariesAmong(lint.request.compilerArguments),
                                    includesPytorch(linter, *unit)};
    if (!options.outputFile.empty())
        writeNewFile(options.outputFile, reproduction.programFor(options.outputFile));
    else if (!options.runsReproducer)
        writeOutput("", reproduction.programFor(""));
    if (!options.runsReproducer) return Clean;
    if (reproducer.proof == Proof::None) {
        writeOutput("", phrase("not run: {0}\n", printable(reproducer.expectation)));
        return FoundSomething;
    }
    const std::string nvcc = trustedNvcc(linter.linter().settings().toolkit, linter.plan(), "--run");
    const Confirmation confirmation = confirmOnGpu(reproduction, nvcc, lint.limits);
    std::string text = printableLines(confirmation.output);
    for (const std::string &assumption : reproducer.assumptions) text += printable(assumption) + ".\n";
    writeOutput("", phrase("{0}{1}: {2}\n", text, confirmation.isConfirmed ? "confirmed" : "not confirmed",
                           printable(confirmation.reason)));
    return confirmation.isConfirmed ? Clean : FoundSomething;
}

} // namespace cudalint
