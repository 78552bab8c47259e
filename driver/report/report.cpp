#include "driver/report/report.h"

#include "checks/source/not_analysed.h"

#include <filesystem>

namespace cudalint {
namespace {

/// A file that is parsed only for the sake of its headers keeps its own findings to itself.
bool isReported(const Plan &plan, const Linted &result, const Finding &finding) {
    const auto isAskedFor = [&](const Span &span) {
        return std::ranges::binary_search(plan.included, span.file, {}, &Job::file);
    };
    return !result.job.onlyAsIncluder || explainsPartialAnalysis(finding.check) || isAskedFor(finding.span) ||
           isAskedFor(finding.inHelper);
}

ReportedFile fileWith(GapLedger::Account account) {
    return {account.gaps.empty() ? FileStatus::Complete : FileStatus::Partial, "", account.kernels,
            std::move(account.gaps)};
}

} // namespace

size_t Report::count(FileStatus status) const {
    return llvm::count_if(files, [&](const auto &file) { return file.second.status == status; });
}

size_t Report::count(Severity severity) const { return std::ranges::count(findings, severity, &Finding::severity); }

bool explainsPartialAnalysis(std::string_view check) {
    return check == "missing-header" || check == "compile-error" || check == notAnalysed;
}

void hideAlsoAsFormerly(Report &report, llvm::function_ref<void()> hide) {
    // A former self has no message, which tells it from a finding.
    std::set<Former> formers;
    for (const Finding &finding : report.findings) formers.insert(finding.formerly.begin(), finding.formerly.end());
    for (const Former &former : formers) report.findings.push_back({.span = former.span, .check = former.check});
    hide();
    std::erase_if(report.findings, [&](const Finding &finding) {
        return finding.message.empty() && formers.erase({finding.span, finding.check});
    });
    std::erase_if(report.findings, [&](const Finding &finding) {
        return llvm::any_of(finding.formerly, [&](const Former &former) { return formers.contains(former); });
    });
}

Report makeReport(const Plan &plan, llvm::ArrayRef<Linted> results, const Surroundings &surroundings) {
    Report report;
    GapLedger ledger(results, surroundings);
    std::map<std::string, const Linted *> bestIncluder;
    for (const Linted &result : results) {
        for (const Finding &finding : result.report.findings)
            if (isReported(plan, result, finding)) report.findings.push_back(finding);
        if (!result.job.onlyAsIncluder)
            report.files[result.job.file] = result.report.status == FileStatus::Failed
                                                ? ReportedFile{FileStatus::Failed, result.report.failure}
                                                : fileWith(ledger.accountOf(result));
        if (!result.job.isAnalysed()) continue;
        for (const std::string &file : result.report.reached)
            if (const Linted *&best = bestIncluder[file]; !best || best->report.status < result.report.status)
                best = &result;
    }
    for (const Job &header : plan.included) {
        if (report.files.contains(header.file)) continue;
        const Linted *includer = bestIncluder[header.file];
        report.files[header.file] =
            includer ? fileWith(ledger.accountOf(header.file, *includer)) : ReportedFile{FileStatus::Failed};
    }
    report.kernels = ledger.kernels();
    report.kernelGaps = ledger.kernelGaps();
    llvm::append_range(report.findings, findingsForGaps(ledger.gaps()));
    for (const PathProblem &problem : plan.problems)
        report.files[std::filesystem::absolute(problem.path).lexically_normal()] = {FileStatus::Failed, problem.cause};
    sortAndMerge(report.findings);
    return report;
}

} // namespace cudalint
