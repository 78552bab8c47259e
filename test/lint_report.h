#pragma once

#include <compare>
#include <map>
#include <string>
#include <vector>

namespace cudalint::test {

struct ReportedNote {
    std::string file;
    int line = 0;
    int column = 0;
    std::string message;

    auto operator<=>(const ReportedNote &) const = default;
};

struct ReportedFinding {
    std::string file;
    int line = 0;
    int column = 0;
    std::string check;
    std::string message;
    bool hasFix = false;
    std::string severity;
    std::vector<std::string> witness;
    std::vector<ReportedNote> notes;
    std::string fixTitle;
    bool fixIsSafe = false;

    /// Such as "a.cu:3:9: what is wrong [check]".
    std::string text() const;
    /// All that a user reads: a line with the severity and the message, and indented ones for the rest.
    std::vector<std::string> fullText() const;
    auto operator<=>(const ReportedFinding &) const = default;
};

struct ReportedKernels {
    int total = 0;
    int analysed = 0;

    bool operator==(const ReportedKernels &) const = default;
};

/// What `--format json` says.
struct LintReport {
    std::vector<ReportedFinding> findings;
    std::map<std::string, std::string> statusByFile;
    std::map<std::string, ReportedKernels> kernelsByFile;
    std::map<std::string, std::vector<ReportedNote>> gapsByFile;
};

/// Throws if the text is no report.
LintReport parseReport(const std::string &json);

} // namespace cudalint::test
