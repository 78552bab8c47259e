#pragma once

#include "analysis/trace/events.h"

namespace cudalint {

struct Interpreter;

/// A hash of the kernel and of all that the launch gives it, in which unknowns and buffers count by their order and not
/// by their identity. Never 0.
uint64_t signatureOf(Interpreter &interpreter, const Event &launch);

} // namespace cudalint
