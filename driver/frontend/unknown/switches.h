#pragma once

#include "analysis/syntax/parsed_file.h"

#include <set>

// A project's CUDA code may lie under macros that only its build sets.

namespace cudalint {

/// A macro that a project's build or headers may set, and no mark of a compiler, a system or another maker's GPU.
bool mayBeSwitch(llvm::StringRef name);

/// What a parse lacks, and the macros that would bring it in.
struct Switches {
    /// `NAME=VALUE`.
    std::set<std::string> definitions;
    /// Those for the first thing that is lacking.
    std::set<std::string> first;
    /// Code outside the branches that they turn on needs them too.
    bool affectAllCode = false;
};

/// For the kernels that are switched off, for what is used and is declared only under a false `#if`, and against each
/// `#error`. `isFree` tells whether a macro may be set.
Switches switchesFor(const ParsedFile &file, llvm::function_ref<bool(llvm::StringRef)> isFree);

} // namespace cudalint
