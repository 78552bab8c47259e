#include "test/lint_report.h"

#include <nlohmann/json.hpp>

namespace cudalint::test {

std::string ReportedFinding::text() const {
    return file + ":" + std::to_string(line) + ":" + std::to_string(column) + ": " + message + " [" + check + "]";
}

LintReport parseReport(const std::string &json) {
    const auto all = nlohmann::json::parse(json);
    LintReport report;
    for (const auto &finding : all.at("findings"))
        report.findings.push_back({finding.at("file"), finding.at("line"), finding.at("column"), finding.at("check"),
                                   finding.at("message"), !finding.at("fix").is_null()});
    for (const auto &file : all.at("files")) report.statusByFile[file.at("file")] = file.at("status");
    return report;
}

} // namespace cudalint::test
