#pragma once

#include "analysis/ir/interface.h"
#include "analysis/lowering/call_graph.h"

#include <llvm/ADT/DenseSet.h>

namespace cudalint::lowering {

/// The part of a unit that a run across units may come to.
struct Exports {
    ir::Interface interface;
    /// All that the exported functions and the roots lead to.
    llvm::DenseSet<const CallGraph::Node *> nodes;
    /// The exported ones.
    std::vector<const clang::FunctionDecl *> functions;
    std::vector<const clang::VarDecl *> variables;
};

Exports exportsOf(const ParsedFile &file, const CallGraph &graph);

/// Empty if it has none. For null, that of the initializers.
std::string usrOf(const clang::Decl *declaration);

} // namespace cudalint::lowering
