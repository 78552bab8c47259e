#pragma once

#include "analysis/syntax/syntax.h"

namespace cudalint {

class Unit;

/// It returns the status of the runtime, the driver or one of CUDA's libraries.
bool returnsStatus(const Unit &unit, const clang::FunctionDecl *function);

/// Its result is thrown away, and not by a cast to void.
bool isDiscarded(const Use<clang::Expr> &call);

/// The macro or function that the project most often wraps around calls that return `status`; empty if it has none.
std::string checkingMacroFor(const Unit &unit, clang::QualType status);

} // namespace cudalint
