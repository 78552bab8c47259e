#pragma once

#include "test/lint_report.h"
#include "test/survey/timings_output.h"

namespace cudalint::test {

/// One run of cudalint on a project.
struct ProjectRun {
    /// What `--format json` printed. It is kept whole, so that a later reader may compare more of it.
    std::string json;
    KernelCoverage kernels;
    double cpuSeconds = 0;
    long peakMegabytes = 0;
};

/// What `survey diff` saves and compares.
struct StoredReport {
    Words options;
    std::map<std::string, ProjectRun> projects;
};

void saveReport(const std::string &file, const StoredReport &report);
StoredReport loadReport(const std::string &file);

struct DescribedFinding {
    /// The file, the line and the check. Findings that share these are taken for one that changed.
    std::string identity;
    /// `ReportedFinding::fullText`, with the finding's end and the edits of its fix.
    Words lines;

    bool operator==(const DescribedFinding &) const = default;
};

std::vector<DescribedFinding> findingsOf(const ProjectRun &run);

} // namespace cudalint::test
