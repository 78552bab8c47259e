#pragma once

#include "analysis/ir/module.h"
#include "analysis/syntax/unknowns.h"

#include <clang/AST/ASTContext.h>

namespace cudalint::lowering {

/// The module's types and classes. A class gets no layout here.
class Types {
public:
    Types(const clang::ASTContext &ast, const Unknowns &unknowns, ir::Module &module)
        : ast_(ast), unknowns_(unknowns), module_(module) {}

    /// Never null: what has no type is of the kind `Other`.
    const ir::Type *of(clang::QualType type);
    std::vector<ir::TemplateArgument> argumentsOf(const clang::TemplateArgumentList &arguments);
    /// Counts from 1, and is the same for equal types.
    unsigned numberOf(clang::QualType type);

    const clang::RecordDecl *originOf(const ir::Record &record) const { return origins_[record.id]; }

private:
    void describe(ir::Type &type, clang::QualType canonical);
    const ir::Record *recordOf(const clang::RecordDecl *declaration);

    const clang::ASTContext &ast_;
    const Unknowns &unknowns_;
    ir::Module &module_;
    llvm::DenseMap<void *, const ir::Type *> asWritten_;
    /// By the canonical type and the alignment, which a typedef may change.
    llvm::DenseMap<std::pair<void *, unsigned>, const ir::Type *> types_;
    llvm::DenseMap<const clang::Decl *, const ir::Record *> records_;
    std::vector<const clang::RecordDecl *> origins_;
    llvm::DenseMap<const clang::Type *, unsigned> numbers_;
};

/// Nothing if it has more than 64 bits.
std::optional<ir::Integer> integerOf(const llvm::APSInt &number);

} // namespace cudalint::lowering
