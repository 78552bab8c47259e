#pragma once

#include "test/lint_report.h"

#include <set>

namespace cudalint::test {

/// A fault that a project has fixed: one row of `real-fixes.tsv`.
struct RealFault {
    /// OWNER/NAME.
    std::string project;
    /// The commit that fixes it. The places are those in its parent.
    std::string fix;
    /// The only folder that is needed, if the project is large.
    std::string under;
    /// The file that is linted.
    std::string lint;
    std::string file;
    /// First and last lines.
    std::vector<std::pair<int, int>> lines;
    std::string kind;

    /// Such as "karpathy/llm.c c73fa8842 race".
    std::string name() const;
    /// The checks with a diagnosis, or a note of one, within three lines of the fault.
    std::set<std::string> checksNear(const LintReport &report) const;
};

std::vector<RealFault> loadRealFaults(const std::string &file);

/// The errors and warnings of the check, unless it only tells of the set-up or of style.
size_t countDiagnoses(const LintReport &report, const std::string &check);

} // namespace cudalint::test
