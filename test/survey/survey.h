#pragma once

#include "test/lint_report.h"

#include <set>

namespace cudalint::test {

struct SurveyedProject {
    LintReport report;
    /// The files that miss a header, themselves or through one of their own.
    std::set<std::string> lackingHeaders;
    double seconds = 0;
    long peakMegabytes = 0;
};

/// By the name of the checkout.
using Survey = std::map<std::string, SurveyedProject>;

} // namespace cudalint::test
