#pragma once

#include "checks/analysis/syntax.h"

namespace cudalint {

/// The text of the width with which `array[row, column]` is to be flattened. Empty unless the code makes it evident.
std::string evidentRowWidth(const Unit &unit, const Use<clang::BinaryOperator> &comma, const clang::Expr *array);

} // namespace cudalint
