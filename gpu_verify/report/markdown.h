#pragma once

#include "record/result.h"

namespace gpu_verify {

/// The table by check, that of the timed cases if there are any, and the machine, for the docs.
std::string formatMarkdown(const Result &result);

} // namespace gpu_verify
