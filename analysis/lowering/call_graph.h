#pragma once

#include "analysis/syntax/parsed_file.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/SetVector.h>

namespace cudalint::lowering {

/// What the functions that a unit defines name in their bodies.
struct CallGraph {
    struct Node {
        /// Null for the initializers of the globals.
        const clang::FunctionDecl *definition = nullptr;
        /// Canonical. Also what it may have called for it: destructors, its lambdas, and functions that it names.
        llvm::SetVector<const clang::FunctionDecl *> callees{};
        /// The variables and methods of other units that matter to it.
        llvm::SetVector<const clang::ValueDecl *> alsoNeeds{};
        bool launches = false;
        bool isCalled = false;
    };

    explicit CallGraph(const ParsedFile &file);

    /// By the canonical declaration, in the order of the source.
    llvm::MapVector<const clang::FunctionDecl *, Node> nodes;
    /// The globals whose initializers run before `main`.
    std::vector<const clang::VarDecl *> initializedAtStart;

private:
    Node *nodeOf(const clang::FunctionDecl *function);
    void addCall(const clang::FunctionDecl *caller, const clang::FunctionDecl *callee);
    void addClassOf(Node &node);
};

} // namespace cudalint::lowering
