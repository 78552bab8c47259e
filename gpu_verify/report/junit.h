#pragma once

#include "record/result.h"

namespace gpu_verify {

/// A case that was not run is given as skipped, so that it never looks verified.
std::string formatJunit(const Result &result);

} // namespace gpu_verify
