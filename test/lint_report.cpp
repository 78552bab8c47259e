#include "test/lint_report.h"

#include <nlohmann/json.hpp>

namespace cudalint::test {
namespace {

template <class Placed> std::string placeOf(const Placed &placed) {
    return placed.file + ":" + std::to_string(placed.line) + ":" + std::to_string(placed.column) + ": ";
}

ReportedFinding parseFinding(const nlohmann::json &json) {
    const nlohmann::json &fix = json.at("fix");
    ReportedFinding finding{.file = json.at("file"),
                            .line = json.at("line"),
                            .column = json.at("column"),
                            .check = json.at("check"),
                            .message = json.at("message"),
                            .hasFix = !fix.is_null(),
                            .severity = json.at("severity"),
                            .witness = json.at("witness")};
    for (const auto &note : json.at("notes"))
        finding.notes.push_back({note.at("file"), note.at("line"), note.at("column"), note.at("message")});
    if (finding.hasFix) {
        finding.fixTitle = fix.at("title");
        finding.fixIsSafe = fix.at("safe");
    }
    return finding;
}

} // namespace

std::string ReportedFinding::text() const { return placeOf(*this) + message + " [" + check + "]"; }

std::vector<std::string> ReportedFinding::fullText() const {
    std::vector<std::string> lines = {placeOf(*this) + severity + ": " + message + " [" + check + "]"};
    for (const std::string &step : witness) lines.push_back("    witness: " + step);
    for (const ReportedNote &note : notes) lines.push_back("    note: " + placeOf(note) + note.message);
    if (hasFix) lines.push_back((fixIsSafe ? "    fix: " : "    unsafe fix: ") + fixTitle);
    return lines;
}

LintReport parseReport(const std::string &json) {
    const auto all = nlohmann::json::parse(json);
    LintReport report;
    for (const auto &finding : all.at("findings")) report.findings.push_back(parseFinding(finding));
    for (const auto &file : all.at("files")) {
        report.statusByFile[file.at("file")] = file.at("status");
        // The survey also reads the reports of earlier releases.
        if (!file.contains("kernels")) continue;
        report.kernelsByFile[file.at("file")] = {file.at("kernels").at("total"), file.at("kernels").at("analysed")};
        std::vector<ReportedNote> &gaps = report.gapsByFile[file.at("file")];
        for (const auto &gap : file.at("gaps"))
            gaps.push_back({gap.at("file"), gap.at("line"), gap.at("column"), gap.at("reason")});
    }
    return report;
}

} // namespace cudalint::test
