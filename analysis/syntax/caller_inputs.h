#pragma once

#include <clang/AST/Decl.h>
#include <clang/AST/Expr.h>

namespace cudalint {

/// Calls `visit` for each variable, field and `this` (as null) whose value may go into `node`, directly or through the
/// local variables of `function`. The order of statements is ignored.
void forEachInput(const clang::FunctionDecl *function, const clang::Stmt *node,
                  llvm::function_ref<void(const clang::ValueDecl *)> visit);

/// A parameter or `this` goes into it.
bool restsOnParameters(const clang::FunctionDecl *function, const clang::Stmt *node);
/// The same, or a global that the caller may have set.
bool restsOnCaller(const clang::FunctionDecl *function, const clang::Stmt *node);

/// Something assigns it or counts it, besides its initializer.
bool isReassigned(const clang::FunctionDecl *function, const clang::ValueDecl *variable);

} // namespace cudalint
