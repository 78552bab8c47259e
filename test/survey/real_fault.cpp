#include "test/survey/real_fault.h"

#include "test/survey/tsv_file.h"

#include <algorithm>
#include <sstream>

namespace cudalint::test {
namespace {

bool isDiagnosis(const ReportedFinding &finding) {
    static const std::set<std::string> others = {"compile-error", "missing-header", "not-analysed",
                                                 "removed-api",   "unchecked-call", "unchecked-launch"};
    return finding.severity != "note" && !others.contains(finding.check);
}

/// Reads "7,12-15". Empty if the text is not like that.
std::vector<std::pair<int, int>> parseLines(const std::string &text) {
    std::vector<std::pair<int, int>> ranges;
    for (const std::string &range : splitAt(',', text)) {
        std::istringstream in(range);
        int first = 0;
        in >> first;
        int last = first;
        if (!in.eof() && in.peek() == '-') in.ignore() >> last;
        if (in.fail() || !in.eof() || first < 1 || last < first) return {};
        ranges.emplace_back(first, last);
    }
    return ranges;
}

} // namespace

std::string RealFault::name() const { return project + " " + fix.substr(0, 9) + " " + kind; }

std::set<std::string> RealFault::checksNear(const LintReport &report) const {
    constexpr int slack = 3;
    const auto isNear = [&](const auto &place) {
        return place.file == file && std::ranges::any_of(lines, [&](const std::pair<int, int> &range) {
                   return range.first - slack <= place.line && place.line <= range.second + slack;
               });
    };
    std::set<std::string> checks;
    for (const ReportedFinding &finding : report.findings)
        if (isDiagnosis(finding) && (isNear(finding) || std::ranges::any_of(finding.notes, isNear)))
            checks.insert(finding.check);
    return checks;
}

std::vector<RealFault> loadRealFaults(const std::string &file) {
    std::vector<RealFault> faults;
    for (TsvRow &row : readTsvFile(file, {"project", "fix", "under", "lint", "file", "lines", "kind"})) {
        faults.push_back({row["project"], row["fix"], row["under"], row["lint"], row["file"], parseLines(row["lines"]),
                          row["kind"]});
        if (faults.back().lines.empty())
            throw std::runtime_error(file + ":" + std::to_string(faults.size() + 1) + ": '" + row["lines"] +
                                     "' is no list of lines such as 7,12-15");
    }
    return faults;
}

size_t countDiagnoses(const LintReport &report, const std::string &check) {
    return std::ranges::count_if(report.findings, [&](const ReportedFinding &finding) {
        return finding.check == check && isDiagnosis(finding);
    });
}

} // namespace cudalint::test
