#pragma once

#include "checks/unit.h"

// Who else uses the code that a fix would edit.

namespace cudalint {

/// Its name, if another translation unit can use it; else nothing.
std::vector<SharedCode> sharedCodeOf(const Unit &unit, const clang::NamedDecl *declaration);
std::vector<SharedCode> sharedCodeOf(const Unit &unit, const MacroUse &macro);

/// The keys of what this unit uses of its headers and of other units, sorted.
std::vector<uint64_t> sharedCodeUsedBy(const Unit &unit);

/// The innermost function whose body holds the node; null if there is none.
const clang::FunctionDecl *functionHolding(const Unit &unit, const clang::Stmt *node);

/// What the instances of a template have made of one piece of its code.
struct Instances {
    /// Null if the code is in no template.
    const clang::FunctionDecl *function = nullptr;
    /// Instances share a node that depends on no argument, and so count as one.
    unsigned count = 0;
    /// The node that was asked about is one of them, and not just in the pattern.
    bool holdsNode = false;
};
Instances instancesOf(const Unit &unit, const clang::Stmt *node);

} // namespace cudalint
