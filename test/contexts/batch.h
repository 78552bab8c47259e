#pragma once

#include "test/contexts/twins.h"
#include "test/lint_report.h"
#include "test/scratch_folder.h"

namespace cudalint::test {

/// A program as a run of cudalint left it, and what that run reported of it.
struct LintedProgram {
    Files files;
    std::vector<ReportedFinding> findings;

    bool has(const std::string &check) const;
};

/// Programs in one scratch folder, each in a folder of its own, since a run costs far more than a file.
class Batch {
public:
    explicit Batch(std::vector<Files> programs);

    /// A file that could not be analysed counts as a `compile-error`.
    std::vector<LintedProgram> lint(const Words &options) const;

private:
    ScratchFolder scratch_;
    std::vector<Files> programs_;
};

} // namespace cudalint::test
