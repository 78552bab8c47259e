#pragma once

#include "driver/report/report.h"

namespace cudalint {

/// One line: the findings by severity, the files by status, what can be fixed, and which declarations were used.
std::string summaryOf(const Report &report, size_t fixed, const std::optional<Toolkit> &toolkit);

/// For `--timings`: each file's time, prefix and flags, and how far the analysis of the kernels got.
std::string timingsOf(const std::vector<Linted> &results, const Report &report);

} // namespace cudalint
