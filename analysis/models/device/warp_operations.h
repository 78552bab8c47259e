#pragma once

#include "analysis/engine/model.h"

namespace cudalint {

/// Records a shuffle of `operand` by the pattern, the mask, the lane and the width of `exchange`, and gives its result.
Value shuffle(const Invocation &call, event::WarpOperation exchange, const Argument &operand, Effects &effects);

} // namespace cudalint
