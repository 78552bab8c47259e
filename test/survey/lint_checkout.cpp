#include "test/survey/lint_checkout.h"

#include "test/program.h"

namespace cudalint::test {
namespace {

std::set<std::string> filesWith(const LintReport &report, const std::string &check) {
    std::set<std::string> files;
    for (const ReportedFinding &finding : report.findings)
        if (finding.check == check) files.insert(finding.file);
    return files;
}

} // namespace

SurveyedProject lintCheckout(const std::string &checkout, const Words &arguments) {
    const auto lint = [&](const std::string &path) {
        return runProcess(Words{programPath(), "--format", "json", path} + arguments, checkout);
    };
    const Outcome outcome = lint(".");
    SurveyedProject project{reportOf(outcome), {}, outcome.seconds, outcome.peakMegabytes};

    const std::set<std::string> missing = filesWith(project.report, "missing-header");
    const std::set<std::string> broken = filesWith(project.report, "compile-error");
    for (const auto &[file, status] : project.report.statusByFile) {
        if (status != "partial" || missing.empty()) continue;
        // The finding may be in a header. A run on the file alone, served from the cache, says whose it is.
        if (missing.contains(file) ||
            (!broken.contains(file) && !filesWith(reportOf(lint("./" + file)), "missing-header").empty()))
            project.lackingHeaders.insert(file);
    }
    return project;
}

} // namespace cudalint::test
