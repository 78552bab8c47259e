#pragma once

#include "checks/finding.h"

namespace cudalint {

/// One fault gives one finding: drops those whose cause a check nearer to the root of the matter also blames.
void keepBestPerCause(Findings &findings);

} // namespace cudalint
