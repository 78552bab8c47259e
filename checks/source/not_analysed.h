#pragma once

#include "checks/finding.h"
#include "checks/gap.h"

#include <set>

namespace cudalint {

inline constexpr std::string_view notAnalysed = "not-analysed";

/// One for each file that has a gap which no other finding explains.
Findings findingsForGaps(const std::set<Gap> &gaps);

} // namespace cudalint
