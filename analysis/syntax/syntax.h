#pragma once

#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>

#include <deque>
#include <vector>

namespace cudalint {

class ParsedFile;

/// A statement, and those around it.
struct Nesting {
    const clang::Stmt *node;
    const Nesting *outer;
};

/// A node with its surroundings.
template <class Node> struct Use {
    const Node *node;
    /// Starts at the node's parent.
    const Nesting *around;
    /// Null in the initializer of a global.
    const clang::FunctionDecl *function;
    /// It runs when the program does: it is not under `sizeof`, in a constant expression or in a template's pattern.
    bool runs;
};

struct Call : Use<clang::Expr> {
    const clang::FunctionDecl *callee;
};

/// The nodes that checks look for, gathered in one walk over the project's declarations and their template instances.
struct Syntax {
    /// Every declaration of a function, with or without a body.
    std::vector<const clang::FunctionDecl *> functions;
    std::vector<const clang::VarDecl *> variables;
    /// Calls, constructions and launches whose callee is known.
    std::vector<Call> calls;
    std::vector<Use<clang::CUDAKernelCallExpr>> launches;
    /// References to functions and to variables with static storage.
    std::vector<Use<clang::DeclRefExpr>> references;
    /// Accesses to fields that a library declares.
    std::vector<Use<clang::MemberExpr>> libraryFields;
    std::vector<Use<clang::BinaryOperator>> commas;
    /// Binary and conditional operators that a macro expansion produced, outside template instances.
    std::vector<Use<clang::Expr>> macroOperators;

    std::deque<Nesting> nestings;
};

Syntax indexSyntax(const ParsedFile &file);

/// Steps out of parentheses, implicit conversions and temporaries.
const Nesting *skipImplicit(const Nesting *around);

/// The pattern of a template instance; any other function itself.
const clang::FunctionDecl *asWritten(const clang::FunctionDecl *function);

/// The nodes from `root` down to `node`, both included; empty if it is not there.
std::vector<const clang::Stmt *> pathTo(const clang::Stmt *root, const clang::Stmt *node);

/// Calls `visit` for `root` and all below it.
void forEachNode(const clang::Stmt *root, llvm::function_ref<void(const clang::Stmt *)> visit);

} // namespace cudalint
