#pragma once

#include "analysis/engine/model.h"

// The little that is known of plain functions that have no model.

namespace cudalint {

/// A call of the runtime that tells something, and waits for nothing.
bool onlyAsks(const ir::Function &function);

/// Most functions of a C library, and most intrinsics, do neither with a pointer that they are given.
bool mayKeepOrFree(const Invocation &call);

} // namespace cudalint
