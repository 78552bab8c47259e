#pragma once

#include "analysis/ir/module.h"
#include "analysis/trace/api_function.h"

#include <llvm/ADT/ArrayRef.h>

namespace cudalint {

llvm::ArrayRef<ApiFunction> allApiFunctions();
const ApiFunction *findApiFunction(llvm::StringRef name);
/// Null for a function of the project.
const ApiFunction *findApiFunction(const ir::Function &function);

/// The names that CUDA's headers may give a call, by its version and by the kind of default stream.
std::vector<std::string> versionsOf(llvm::StringRef name);

/// It returns the status of the runtime, the driver or one of CUDA's libraries.
bool returnsCudaStatus(const ir::Function &function);

} // namespace cudalint
