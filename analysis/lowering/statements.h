#pragma once

#include "analysis/lowering/builder.h"

namespace cudalint::lowering {

/// Does nothing for null.
void lowerStatement(Builder &builder, const clang::Stmt *statement);

} // namespace cudalint::lowering
