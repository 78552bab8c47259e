#pragma once

#include "analysis/trace/values.h"

// The instructions that choose a path. Loops have a file of their own.

namespace cudalint {

struct Interpreter;

Value runIf(Interpreter &interpreter, const ir::If &branch);
void runSwitch(Interpreter &interpreter, const ir::Switch &selection);
/// Takes in the paths that jump there.
void passLabel(Interpreter &interpreter, ir::LabelId label);
void runJump(Interpreter &interpreter, const ir::Jump &jump);

} // namespace cudalint
