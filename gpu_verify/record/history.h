#pragma once

#include "corpus/case.h"
#include "record/result.h"

namespace gpu_verify {

/// Whether the result has the case, as it is now, as passed.
bool standsAsPassed(const Case &subject, const Result &result);

/// The latest result, completed by the earlier entries that still match the corpus. A verdict reached on a GPU gives
/// way only to another such verdict.
Result merge(const Result &earlier, const Result &latest, const std::vector<Case> &corpus);

} // namespace gpu_verify
