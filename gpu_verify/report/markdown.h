#pragma once

#include "record/result.h"

namespace gpu_verify {

/// The table by check and the machine, for the docs.
std::string formatMarkdown(const Result &result);

} // namespace gpu_verify
