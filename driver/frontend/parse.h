#pragma once

#include "checks/conventions.h"
#include "driver/frontend/dialect.h"
#include "driver/frontend/prefix.h"
#include "driver/frontend/source_tree.h"

#include "checks/effort.h"
#include <llvm/ADT/STLFunctionalExtras.h>

namespace cudalint {

class Unit;

/// Clang could not get through the file at all.
struct ParseFailure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct ParseSetup {
    const Dialect &dialect;
    SourceTree &tree;
    /// May be null.
    const Prefix *prefix;
    Conventions conventions{};
    /// Directives that follow the prefix, or the prelude.
    std::string assumedMacros{};
    Effort effort{};
};

/// The unit lives as long as the call to `use`.
void parse(const ParseSetup &setup, const std::string &file, llvm::function_ref<void(const Unit &)> use);

struct Precompiled {
    /// All but its parent and its file.
    Prefix prefix;
    llvm::SmallVector<char, 0> bytes;
};

/// Precompiles `#include` lines on top of the setup's prefix, or of the prelude if there is none.
Precompiled precompile(const ParseSetup &setup, const std::string &includeLines);

} // namespace cudalint
