#include "test/survey/tables.h"

#include "test/markdown_table.h"

#include <algorithm>

namespace cudalint::test {
namespace {

struct Tally {
    std::map<std::string, size_t> byStatus;
    size_t files = 0;
    size_t lackingHeaders = 0;
    double seconds = 0;
    long peakMegabytes = 0;

    void add(const SurveyedProject &project) {
        for (const auto &[file, status] : project.report.statusByFile) ++byStatus[status];
        files += project.report.statusByFile.size();
        lackingHeaders += project.lackingHeaders.size();
        seconds += project.seconds;
        peakMegabytes = std::max(peakMegabytes, project.peakMegabytes);
    }

    std::string shareComplete(size_t among) {
        return among == 0 ? "-" : withDecimals(100.0 * byStatus["complete"] / among, 1) + "%";
    }

    Words row(const std::string &name) {
        Words cells = {name};
        for (const size_t count :
             {files, byStatus["complete"], byStatus["partial"], byStatus["failed"], lackingHeaders})
            cells.push_back(std::to_string(count));
        return cells + Words{shareComplete(files), shareComplete(files - lackingHeaders), withDecimals(seconds, 1),
                             std::to_string(peakMegabytes)};
    }
};

} // namespace

std::string filesByStatus(const Survey &survey) {
    std::vector<Words> rows = {{"Project", "Files", "Complete", "Partial", "Failed", "Miss a header", "Complete of all",
                                "Of those that miss none", "Seconds", "Peak MB"}};
    Tally all;
    for (const auto &[name, project] : survey) {
        Tally own;
        own.add(project);
        all.add(project);
        rows.push_back(own.row(name));
    }
    rows.push_back(all.row("All"));
    return markdownTable(rows);
}

std::string findingsByCheck(const Survey &survey) {
    Words head = {"Check"};
    std::map<std::string, size_t> totals;
    for (const auto &[name, project] : survey) {
        head.push_back(name);
        for (const ReportedFinding &finding : project.report.findings) ++totals[finding.check];
    }
    std::vector<Words> rows = {head + Words{"All"}};
    for (const auto &[check, total] : totals) {
        Words &row = rows.emplace_back(1, check);
        for (const auto &[name, project] : survey)
            row.push_back(std::to_string(std::ranges::count(project.report.findings, check, &ReportedFinding::check)));
        row.push_back(std::to_string(total));
    }
    return markdownTable(rows);
}

} // namespace cudalint::test
