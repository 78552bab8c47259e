#pragma once

#include "driver/report/baseline_file.h"
#include "driver/report/report.h"
#include "driver/report/source_files.h"

namespace cudalint {

/// The findings that a project has decided to live with.
class Baseline {
public:
    /// `path` is absolute. Throws InputError if the text is no baseline.
    Baseline(std::string path, std::string_view text);
    /// One that is yet to be written.
    explicit Baseline(std::string path) : path_(std::move(path)) {}

    /// Takes its findings out of the report. Within `staleWithin`, it also lists the entries that hide nothing.
    void apply(Report &report, const FileText &fileText, const Coverage &staleWithin) const;
    /// The report's findings, and those old entries of which a run with this coverage cannot tell that they are gone.
    std::vector<BaselineEntry> updatedWith(const Report &report, const FileText &fileText,
                                           const Coverage &coverage) const;

private:
    struct Match {
        std::string root;
        /// For each finding.
        std::vector<BaselineEntry> current;
        std::vector<bool> isKnown;
        /// The old entries that no finding took.
        std::vector<BaselineEntry> leftOver;
        /// The fingerprints of those among them that hide a helper's fault in its kernels. A rewrite drops them.
        std::set<std::string> usedInHelpers{};
    };

    std::string rootFor(const Report &report) const;
    Match match(const Report &report, const FileText &fileText) const;

    std::string path_;
    std::vector<BaselineEntry> entries_;
};

} // namespace cudalint
