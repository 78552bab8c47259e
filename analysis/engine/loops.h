#pragma once

#include "analysis/ir/instructions.h"

namespace cudalint {

struct Interpreter;

/// Tries an iteration to find the induction variables, and then runs the body once for any iteration. Short loops with
/// work for the GPU, and loops that halve a counter, are unrolled; loops that swap pointers are peeled twice.
void runLoop(Interpreter &interpreter, const ir::Loop &loop);

} // namespace cudalint
