#pragma once

#include "analysis/lowering/builder.h"

namespace cudalint::lowering {

/// The address of a glvalue or the value of a scalar; perhaps none for `void`. A class or an array is built at `into`,
/// or in a temporary.
Register lowerExpression(Builder &builder, const clang::Expr *expression, Register into = 0);
/// Its truth, for a branch.
Register lowerTest(Builder &builder, const clang::Expr *condition);
/// The value at `address`, which `place` was lowered to.
Register lowerRead(Builder &builder, const clang::Expr *place, Register address);
/// For what the IR cannot say. Whatever its parts point to or refer to may be changed.
Register giveUp(Builder &builder, const clang::Expr *expression, Register into);

/// Its value, if it is an integer that the compiler knows, and has not made up.
std::optional<ir::Integer> folded(const Builder &builder, const clang::Expr *expression);

} // namespace cudalint::lowering
