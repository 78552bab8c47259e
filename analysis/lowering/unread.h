#pragma once

#include "analysis/lowering/builder.h"

// Code that the compiler rejected, or that rests on a missing header, gives unknown values.

namespace cudalint::lowering {

/// Nothing if the expression itself is known, whatever its parts are.
std::optional<Register> lowerIfUnread(Builder &builder, const clang::Expr *expression, Register into);

/// The parser drops what it cannot make sense of, and an `#if` may have picked the wrong branch. Adds a `Gap` if either
/// happens in this range.
void markGapsIn(Builder &builder, clang::SourceRange range);

} // namespace cudalint::lowering
