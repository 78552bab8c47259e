#pragma once

#include "driver/report/report.h"

namespace cudalint {

/// `--format json`. Scripts depend on these fields: add to them, but never rename or remove one.
std::string formatAsJson(const Report &report);

} // namespace cudalint
