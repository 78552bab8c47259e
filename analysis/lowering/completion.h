#pragma once

#include "analysis/lowering/context.h"

namespace cudalint::lowering {

/// Defines all that the project's functions lead to, and copies into the module what only Clang can tell.
void complete(Context &context, ir::Definer &definer);

} // namespace cudalint::lowering
