#pragma once

#include "analysis/syntax/syntax.h"

namespace cudalint {

class Unit;

/// An expression of the program, or else a text.
struct RowWidth {
    const clang::Expr *bound = nullptr;
    std::string text;
};

/// The width with which `array[row, column]` is to be flattened. Empty unless the code makes it evident.
RowWidth evidentRowWidth(const Unit &unit, const Use<clang::BinaryOperator> &comma, const clang::Expr *array);

} // namespace cudalint
