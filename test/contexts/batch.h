#pragma once

#include "test/contexts/twins.h"
#include "test/lint_report.h"

namespace cudalint::test {

/// A program as a run of cudalint left it, and what that run reported of it.
struct LintedProgram {
    Files files;
    std::vector<ReportedFinding> findings;

    bool has(const std::string &check) const;
};

/// Writes the programs and runs cudalint on all at once, since a run costs far more than a file. Gives them as the run
/// leaves them. A file that could not be analysed counts as a `compile-error`.
std::vector<LintedProgram> lintBatch(const std::vector<Files> &programs, const Words &options);

} // namespace cudalint::test
