#pragma once

#include "driver/report/format_context.h"
#include "driver/report/report.h"

namespace cudalint {

/// `--format html`: one page that needs no other file.
std::string formatAsHtml(const Report &report, const FormatContext &context);

} // namespace cudalint
