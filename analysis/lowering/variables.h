#pragma once

#include "analysis/lowering/builder.h"

namespace cudalint::lowering {

/// A `DeclRefExpr` or a `MemberExpr`.
Register lowerName(Builder &builder, const clang::Expr *name);
void declare(Builder &builder, const clang::VarDecl *variable);
/// The parser drops what it cannot make sense of. Adds a `Gap` if it has done so in this range.
void markErrorsIn(Builder &builder, clang::SourceRange range);

} // namespace cudalint::lowering
