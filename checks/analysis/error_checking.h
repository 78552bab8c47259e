#pragma once

#include "checks/analysis/syntax.h"

namespace cudalint {

/// Its result is thrown away, and not by a cast to void.
bool isDiscarded(const Use<clang::Expr> &call);

/// The macro or function that the project most often wraps around calls that return `status`; empty if it has none.
std::string checkingMacroFor(const Unit &unit, clang::QualType status);

} // namespace cudalint
