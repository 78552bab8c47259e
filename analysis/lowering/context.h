#pragma once

#include "analysis/lowering/sites.h"
#include "analysis/lowering/symbols.h"
#include "analysis/syntax/fields.h"

namespace cudalint::lowering {

/// A module in the making, with the tables that lead from the AST to its parts and back.
struct Context {
    explicit Context(const ParsedFile &parsed)
        : file(parsed), types(parsed.ast(), parsed.unknowns(), module), symbols(parsed, module, types),
          sites(parsed, module, types), fieldChanges(parsed) {}

    const ParsedFile &file;
    ir::Module module;
    Types types;
    Symbols symbols;
    Sites sites;
    FieldChanges fieldChanges;
    /// Those that `Module::initializers` initializes.
    std::vector<const clang::VarDecl *> initializedAtStart;
};

} // namespace cudalint::lowering
