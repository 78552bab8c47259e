#pragma once

#include "analysis/lowering/builder.h"

namespace cudalint::lowering {

/// Also a launch.
Register lowerCall(Builder &builder, const clang::CallExpr *call, Register into);
std::vector<ir::Operand> lowerArguments(Builder &builder, llvm::ArrayRef<const clang::Expr *> arguments);

} // namespace cudalint::lowering
