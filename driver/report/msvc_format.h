#pragma once

#include "driver/report/format_context.h"
#include "driver/report/report.h"

namespace cudalint {

/// `--format msvc`: MSBuild's layout, which fills Visual Studio's error list. Under WSL, paths are Windows'.
std::string formatAsMsvc(const Report &report, const FormatContext &context);

} // namespace cudalint
