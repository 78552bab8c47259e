#pragma once

#include <compare>
#include <map>
#include <string>
#include <vector>

namespace cudalint::test {

struct ReportedFinding {
    std::string file;
    int line = 0;
    int column = 0;
    std::string check;
    std::string message;
    bool hasFix = false;

    /// Such as "a.cu:3:9: what is wrong [check]".
    std::string text() const;
    auto operator<=>(const ReportedFinding &) const = default;
};

/// What `--format json` says.
struct LintReport {
    std::vector<ReportedFinding> findings;
    std::map<std::string, std::string> statusByFile;
};

/// Throws if the text is no report.
LintReport parseReport(const std::string &json);

} // namespace cudalint::test
