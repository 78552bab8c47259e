#pragma once

#include <clang/AST/Expr.h>
#include <clang/Basic/OperatorPrecedence.h>

namespace cudalint {

class ParsedFile;

clang::prec::Level precedenceOf(clang::BinaryOperatorKind operation);

/// It would not hold together as an operand at this level.
bool fallsApart(const clang::Expr *expression, clang::prec::Level level);
/// Its text, in parentheses if it falls apart.
std::string asOperand(const ParsedFile &file, const clang::Expr *expression, clang::prec::Level level);

/// The variable or the field that it names, under any casts.
const clang::ValueDecl *variableIn(const clang::Expr *expression);

/// Without its casts, and without a conditional whose other arm is null or is the same argument of a macro.
const clang::Expr *barePointer(const clang::Expr *pointer);

/// The `&` that the bare pointer is.
const clang::UnaryOperator *addressIn(const clang::Expr *pointer);

/// It assigns, counts or calls, so it may be there for that and not for its value.
bool changesSomething(const clang::Expr *expression);

} // namespace cudalint
