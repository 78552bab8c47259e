#pragma once

#include "analysis/lowering/builder.h"

namespace cudalint::lowering {

Register lowerUnary(Builder &builder, const clang::UnaryOperator *operation);
Register lowerBinary(Builder &builder, const clang::BinaryOperator *operation, Register into);
Register lowerCast(Builder &builder, const clang::CastExpr *cast, Register into);

/// The site of a value that is stored, if that is arithmetic under its casts; else null.
const ir::Site *formulaIn(Builder &builder, const clang::Expr *value);

} // namespace cudalint::lowering
