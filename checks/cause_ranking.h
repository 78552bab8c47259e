#pragma once

#include "checks/finding.h"

namespace cudalint {

/// One fault gives one finding: drops those whose cause a check nearer to the root of the matter also blames.
/// With `namesSymptoms`, a finding lists those that it has silenced as its former ones.
void keepBestPerCause(Findings &findings, bool namesSymptoms = false);

/// A fault of the first check may be the cause of one of the second.
bool ranksBefore(std::string_view cause, std::string_view symptom);

} // namespace cudalint
