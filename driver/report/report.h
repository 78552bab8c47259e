#pragma once

#include "driver/report/gaps.h"

#include <set>

namespace cudalint {

struct ReportedFile {
    FileStatus status;
    /// Why it failed.
    std::string failure;
    /// Those that it defines, or the project's headers that it reads.
    KernelCount kernels{};
    std::vector<Gap> gaps{};
};

/// What a run has to say, whatever the format.
struct Report {
    /// Sorted, and without duplicates.
    Findings findings;
    /// The files that the user asked for.
    std::map<std::string, ReportedFile> files;
    /// Each counts once, whichever files have it.
    KernelCount kernels;
    /// Why each of the others was not analysed.
    std::set<Gap> kernelGaps;
    /// How many findings `NOLINT` comments and baselines hide.
    size_t suppressed = 0;
    size_t baselined = 0;
    /// How many more were there before the change, for `--changed-since`.
    size_t older = 0;
    /// A line for each `NOLINT` beside a finding that cannot work as it is written.
    std::vector<std::string> remarks;
    /// If they were asked for: a line for each `NOLINT` and baseline entry that hides nothing.
    std::vector<std::string> stale;

    size_t count(FileStatus status) const;
    size_t count(Severity severity) const;
};

/// Where silence means that nothing is left to find in a file.
struct FileCoverage {
    std::set<std::string_view> checks;
    /// But for these parts.
    std::vector<Span> passedOver;
};
using Coverage = std::map<std::string, FileCoverage>;

/// Whether the check's findings say why a file was analysed only in part.
bool explainsPartialAnalysis(std::string_view check);

/// `hide` removes findings from the report. A finding that has moved, or changed its check, goes if its former self
/// would have.
void hideAlsoAsFormerly(Report &report, llvm::function_ref<void()> hide);

Report makeReport(const Plan &plan, llvm::ArrayRef<Linted> results, const Surroundings &surroundings);

} // namespace cudalint
