#pragma once

#include "test/survey/stored_report.h"

namespace cudalint::test {

struct ReportChanges {
    /// Each change by project, and then a table of findings, coverage and cost.
    std::string text;
    /// Time and memory do not count.
    bool any = false;
};

/// Compares the projects of `after` that `before` has too.
ReportChanges changesBetween(const StoredReport &before, const StoredReport &after);

} // namespace cudalint::test
