#pragma once

#include "analysis/lowering/types.h"
#include "analysis/syntax/parsed_file.h"

namespace cudalint::lowering {

/// The module's sites: one for an expression, which says as much as its uses need.
class Sites {
public:
    Sites(const ParsedFile &file, ir::Module &module, Types &types) : file_(file), module_(module), types_(types) {}

    /// Null for null.
    const ir::Site *of(const clang::Expr *expression) { return expression ? &find(expression) : nullptr; }
    /// With the name of what is loaded.
    const ir::Site *ofLoad(const clang::Expr *place);
    /// With its written type.
    const ir::Site *ofOperand(const clang::Expr *operand);
    /// The same, and for `&x` with the text of `x`.
    const ir::Site *ofArgument(const clang::Expr *argument);

    const clang::Expr *originOf(const ir::Site &site) const { return origins_[site.id]; }

private:
    ir::Site &find(const clang::Expr *expression);

    const ParsedFile &file_;
    ir::Module &module_;
    Types &types_;
    llvm::DenseMap<const clang::Expr *, ir::Site *> sites_;
    std::vector<const clang::Expr *> origins_;
};

} // namespace cudalint::lowering
