#pragma once

#include "analysis/lowering/context.h"

namespace cudalint::lowering {

/// Defines all that the module leads to, and copies into it the symbols and places, which only Clang can tell.
void detachFromClang(Context &context, ir::Definer &definer);
/// Afterwards, for a dump: how each site is written.
void addSources(Context &context);

} // namespace cudalint::lowering
