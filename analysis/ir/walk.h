#pragma once

#include "analysis/ir/instructions.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace cudalint::ir {

/// Those in nested blocks too.
void forEachInstruction(const Block &block, llvm::function_ref<void(const Instruction &)> visit);

} // namespace cudalint::ir
