#include "driver/report/report.h"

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

} // namespace

size_t Report::count(FileStatus status) const {
    return llvm::count_if(files, [&](const auto &file) { return file.second.status == status; });
}

size_t Report::count(Severity severity) const { return std::ranges::count(findings, severity, &Finding::severity); }

bool explainsPartialAnalysis(std::string_view check) { return check == "missing-header" || check == "compile-error"; }

Report makeReport(const Plan &plan, llvm::ArrayRef<Linted> results) {
    Report report;
    std::map<std::string, FileStatus> bestIncluder;
    for (const Linted &result : results) {
        for (const Finding &finding : result.report.findings)
            if (isReported(plan, result, finding)) report.findings.push_back(finding);
        if (!result.job.onlyAsIncluder) report.files[result.job.file] = {result.report.status, result.report.failure};
        if (result.job.compiler != Compiler::Cuda) continue;
        for (const std::string &file : result.report.reached)
            bestIncluder[file] = std::max(bestIncluder[file], result.report.status);
    }
    for (const Job &included : plan.included) report.files.try_emplace(included.file, bestIncluder[included.file]);
    for (const PathProblem &problem : plan.problems)
        report.files[std::filesystem::absolute(problem.path).lexically_normal()] = {FileStatus::Failed, problem.cause};
    sortAndMerge(report.findings);
    return report;
}

} // namespace cudalint
