#pragma once

#include "analysis/trace/trace.h"

namespace cudalint {

/// The code compares the size with another input, which may be the limit that the device reports.
bool isCheckedAgainstInput(const Event &launch, const Term *size);

/// The code caps or checks a size that it is given, and lets it be above the limit all the same. Gives inputs for that.
std::optional<Witness> findLooseCheck(const Trace &trace, const Event &launch, const Term *size, Int limit);

} // namespace cudalint
