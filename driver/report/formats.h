#pragma once

#include "driver/report/format_context.h"
#include "driver/report/report.h"

namespace cudalint {

enum class Format { Text, Json, Sarif, Github, Gitlab, Msvc, Html };

/// What `--format` takes.
const std::map<std::string, Format> &formatsByName();

std::string formatReport(Format format, const Report &report, const FormatContext &context);

} // namespace cudalint
