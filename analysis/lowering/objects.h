#pragma once

#include "analysis/lowering/builder.h"

#include <clang/AST/ExprCXX.h>

namespace cudalint::lowering {

inline bool isAggregate(clang::QualType type) { return type->isRecordType() || type->isArrayType(); }

/// Does nothing with no initializer. `pointer` is the variable at `address`, if that is a pointer.
void initialize(Builder &builder, Register address, clang::QualType type, const clang::Expr *initializer,
                const ir::Variable *pointer = nullptr);
void initializeMembers(Builder &builder, const clang::CXXConstructorDecl *constructor);

/// With no `into`, these two give a scalar.
Register lowerZero(Builder &builder, clang::QualType type, Register into);
Register lowerList(Builder &builder, const clang::InitListExpr *list, Register into);
/// A construction, a lambda or a `std::initializer_list`.
void buildObject(Builder &builder, const clang::Expr *expression, Register into);
Register materialize(Builder &builder, const clang::MaterializeTemporaryExpr *temporary);

Register lowerNew(Builder &builder, const clang::CXXNewExpr *allocation);
void lowerDelete(Builder &builder, const clang::CXXDeleteExpr *deletion);

} // namespace cudalint::lowering
