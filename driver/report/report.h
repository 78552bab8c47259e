#pragma once

#include "driver/run/linter.h"

namespace cudalint {

struct ReportedFile {
    FileStatus status;
    /// Why it failed.
    std::string failure;
};

/// What a run has to say, whatever the format.
struct Report {
    /// Sorted, and without duplicates.
    Findings findings;
    /// The files that the user asked for.
    std::map<std::string, ReportedFile> files;

    size_t count(FileStatus status) const;
    size_t count(Severity severity) const;
};

/// A file that is parsed only for the sake of its headers keeps its own findings to itself.
bool isReported(const Plan &plan, const Linted &result, const Finding &finding);

Report makeReport(const Plan &plan, const std::vector<Linted> &results);

/// Relative to the working directory.
std::string displayPath(const std::string &path);

/// With what a terminal would act on, and what is not UTF-8, made visible.
std::string printable(llvm::StringRef text);

} // namespace cudalint
