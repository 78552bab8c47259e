#pragma once

#include "driver/report/format_context.h"
#include "driver/report/report.h"

namespace cudalint {

/// What the page shows, as JSON. `page/data.js` has the types.
std::string pageDataOf(const Report &report, const FormatContext &context);

} // namespace cudalint
