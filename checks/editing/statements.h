#pragma once

#include "checks/editing/rewrite.h"

// Edits that add a statement. It gets a line of its own where its neighbour has one.

namespace cudalint {

/// Before the statement of a block that holds `node`, which lies in `function`.
Rewrite &addStatementBefore(Rewrite &rewrite, const clang::FunctionDecl *function, const clang::Stmt *node,
                            llvm::function_ref<std::string(const Place &)> statement);
Rewrite &addStatementAfter(Rewrite &rewrite, const clang::FunctionDecl *function, const clang::Stmt *node,
                           const std::string &statement);
Rewrite &addStatementAtEnd(Rewrite &rewrite, const clang::CompoundStmt *block, const std::string &statement);

} // namespace cudalint
