#include "driver/report/summary.h"

#include "checks/wording.h"
#include "driver/project/text/shown_text.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {
namespace {

std::string describe(const CompileFlags &flags) {
    std::vector<std::string> words = flags.macros;
    for (const std::string &folder : flags.quoteIncludeDirs) words.push_back("-iquote " + folder);
    for (const std::string &folder : flags.includeDirs) words.push_back("-I" + folder);
    for (const std::string &folder : flags.systemIncludeDirs) words.push_back("-isystem " + folder);
    for (const std::string &header : flags.forcedIncludes) words.push_back("-include " + header);
    llvm::append_range(words, flags.languageOptions);
    if (!flags.standard.empty()) words.push_back("-std=" + flags.standard);
    if (!flags.arch.empty()) words.push_back("-arch=" + flags.arch);
    if (flags.relaxedConstexpr) words.emplace_back("--expt-relaxed-constexpr");
    if (flags.extendedLambda) words.emplace_back("--extended-lambda");
    if (flags.relocatableDeviceCode) words.emplace_back("-rdc=true");
    if (flags.perThreadDefaultStream) words.emplace_back("--default-stream=per-thread");
    return words.empty() ? "none" : llvm::join(words, " ");
}

std::string describeKernels(const Report &report) {
    if (report.kernels.total == 0) return "";
    std::string text =
        phrase("{0} of {1} analysed in full\n", report.kernels.analysed, counted(report.kernels.total, "kernel"));
    for (const Gap &gap : report.kernelGaps)
        text += phrase("  {0}: {1}\n", printable(displayPath(gap.span.file)), printable(gap.reason));
    return text;
}

} // namespace

std::string summaryOf(const Report &report, size_t fixed, const std::optional<Toolkit> &toolkit) {
    std::vector<std::string> findings;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note})
        if (const size_t count = report.count(severity)) findings.push_back(counted(count, nameOf(severity)));
    std::string line = phrase("{0} in {1}", findings.empty() ? "no findings" : llvm::join(findings, ", "),
                              counted(report.files.size(), "file"));
    if (const size_t count = report.count(FileStatus::Partial)) line += phrase("; {0} analysed only in part", count);
    if (const size_t count = report.count(FileStatus::Failed)) line += phrase("; {0} not analysed", count);
    line += phrase("; {0} of {1} kernels analysed", report.kernels.analysed, report.kernels.total);
    if (fixed > 0) line += phrase("; {0} fixed", fixed);
    const auto fixable = [&](bool safe) {
        return llvm::count_if(report.findings, [&](const Finding &f) { return f.fix && f.fix->safe == safe; });
    };
    if (fixable(true) > 0) line += phrase("; {0} fixable with --fix", fixable(true));
    if (fixable(false) > 0)
        line += phrase("; {0} {1}with --fix --unsafe-fixes", fixable(false), fixable(true) > 0 ? "" : "fixable ");
    return line + (toolkit ? phrase(" (CUDA {0} headers)", toolkit->versionText()) : " (built-in CUDA declarations)");
}

std::string timingsOf(const std::vector<Linted> &results, const Report &report) {
    std::string text;
    for (const Linted &result : results) {
        const std::string how = result.prefix
                                    ? phrase(", with the prelude and {0} precompiled",
                                             counted(llvm::StringRef(*result.prefix).count("#include"), "header"))
                                    : "";
        text += phrase("{0}: {1}\n  flags ({2}): {3}\n", printable(displayPath(result.job.file)),
                       result.cached ? "from the cache" : phrase("{0:f2} s{1}", result.report.seconds, how),
                       printable(result.job.flagsOrigin), printable(describe(result.job.flags)));
        if (!result.report.assumedMacros.empty())
            text +=
                phrase("  assumed: -D{0}\n",
                       llvm::join(llvm::map_range(result.report.assumedMacros, std::mem_fn(&AssumedMacro::definition)),
                                  " -D"));
    }
    return text + describeKernels(report);
}

} // namespace cudalint
