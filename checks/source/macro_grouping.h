#pragma once

#include "analysis/syntax/syntax.h"

namespace cudalint {

class Unit;

/// A macro's body or argument that the operators around it tear apart, so that the value changes.
struct Regrouping {
    std::string macro;
    bool isArgument;
    /// The body, or the use of the parameter, in the macro's definition.
    clang::SourceRange part;
    /// As it is and as it was meant, if the expression is constant.
    std::optional<std::pair<double, double>> values;
};

/// The whole run of operators, up to the nearest parentheses, that `use` is part of.
const clang::Expr *outermostOperatorAround(const Use<clang::Expr> &use);

std::vector<Regrouping> findRegroupings(const Unit &unit, const clang::Expr *expression);

} // namespace cudalint
