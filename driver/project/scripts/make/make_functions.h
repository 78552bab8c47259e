#pragma once

#include "driver/project/scripts/evaluation/evaluation.h"

namespace cudalint {

// make's functions of text and of file names, whose arguments are all expanded first.

/// 0 if there is no such function.
size_t argumentsOfMakeFunction(llvm::StringRef name);
std::string applyMakeFunction(llvm::StringRef name, llvm::ArrayRef<std::string> arguments, Evaluation &evaluation,
                              const std::string &directory);

} // namespace cudalint
