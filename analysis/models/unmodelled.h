#pragma once

#include "analysis/engine/model.h"

namespace cudalint {

/// What a library's function of which no more is known may do, by its signature and its library.
Value callUnmodelled(const Invocation &call, Effects &effects);

} // namespace cudalint
