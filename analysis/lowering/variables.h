#pragma once

#include "analysis/lowering/builder.h"

namespace cudalint::lowering {

/// A `DeclRefExpr` or a `MemberExpr`.
Register lowerName(Builder &builder, const clang::Expr *name);
void declare(Builder &builder, const clang::VarDecl *variable);

} // namespace cudalint::lowering
