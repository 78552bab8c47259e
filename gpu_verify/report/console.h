#pragma once

#include "record/result.h"

namespace gpu_verify {

/// One line, followed for a failure by the end of its output.
std::string formatCase(const CaseResult &entry);

/// The table by check and the summary line. `unchanged` cases were left out because they had passed before.
std::string formatClosing(const Result &result, std::size_t unchanged);

} // namespace gpu_verify
