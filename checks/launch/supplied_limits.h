#pragma once

#include "analysis/trace/trace.h"

namespace cudalint {

/// The code caps or checks a size that it is given, and lets it be above the limit all the same. Gives inputs for that.
std::optional<Witness> findLooseCheck(const Trace &trace, const Event &launch, const Term *size, Int limit);

} // namespace cudalint
