#pragma once

#include "analysis/engine/model.h"

namespace cudalint {

/// Records the barriers that a library's function without a model may hold, as uncertain ones.
void emitHiddenWaits(const Invocation &call, Effects &effects);

} // namespace cudalint
