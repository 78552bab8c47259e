#pragma once

#include "analysis/lowering/context.h"

namespace cudalint::lowering {

/// Fills in what a module says of its unit as a whole: its host functions, its kernels, and how it starts.
void outline(Context &context);

} // namespace cudalint::lowering
