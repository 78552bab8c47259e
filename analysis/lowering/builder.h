#pragma once

#include "analysis/lowering/context.h"
#include "analysis/syntax/unknowns.h"

#include <llvm/ADT/MapVector.h>

namespace cudalint::lowering {

using ir::Register;

/// Collects the instructions of one body, and knows which register holds what.
class Builder {
public:
    explicit Builder(Context &unit)
        : file(unit.file), ast(unit.file.ast()), unknowns(unit.file.unknowns()), types(unit.types),
          symbols(unit.symbols), sites(unit.sites) {}

    const ParsedFile &file;
    clang::ASTContext &ast;
    const Unknowns &unknowns;
    Types &types;
    Symbols &symbols;
    Sites &sites;

    /// Its code is that of the innermost block that is being made.
    ir::Body body;
    /// `this`. In a lambda that is not the closure.
    Register self = 0;
    bool mayRunOnDevice = false;
    /// The addresses of the parameters, the captures and the variables so far.
    llvm::MapVector<const clang::ValueDecl *, Register> locals;
    /// Operands that are evaluated once and used again: that of `?:`, and the length of an array.
    llvm::DenseMap<const clang::Expr *, Register> sharedOperands;
    /// The addresses that names and members were lowered to.
    llvm::DenseMap<const clang::Expr *, Register> places;

    Register newRegister() { return body.registers++; }
    ir::LabelId labelOf(const clang::Stmt *label) { return labels_.try_emplace(label, labels_.size()).first->second; }

    /// Adds an instruction that has a result.
    Register compute(ir::Operation operation, const ir::Site *site = nullptr);
    /// Adds one that has none.
    void emit(ir::Operation operation, const ir::Site *site = nullptr);

    Register constant(ir::Integer value) { return compute(ir::Constant{value}); }
    Register opaque() { return compute(ir::Unknown{}); }
    /// With no `bytes`, the distance is unknown.
    Register offset(Register base, std::optional<int64_t> bytes);
    /// The address of a member of the object. `use` may be null.
    Register member(Register object, const clang::ValueDecl *member, const clang::Expr *use);
    /// `count` times the size, as plain integers.
    Register multiple(Register count, const ir::Size &size);
    ir::Size sizeOf(clang::QualType type);
    void escape(Register pointer);
    void defer(Register address, clang::QualType type, bool isTemporary, const clang::Expr *site);

    /// What `lower` adds, as a block of its own.
    ir::Block block(llvm::function_ref<void()> lower);
    /// These two put what `lower` adds into a `Scope`, if something that it defers ends with it.
    void inScope(llvm::function_ref<void()> lower) { enclose(/*isFullExpression=*/false, lower); }
    void inFullExpression(llvm::function_ref<void()> lower) { enclose(/*isFullExpression=*/true, lower); }
    /// For the parts of a loop, which ends their variables by itself.
    ir::Block partOfIteration(llvm::function_ref<void()> lower);

private:
    void enclose(bool isFullExpression, llvm::function_ref<void()> lower);

    llvm::DenseMap<const clang::Stmt *, ir::LabelId> labels_;
    /// Whether the innermost scope of each kind has something to end.
    bool defersVariable_ = false;
    bool defersTemporary_ = false;
};

} // namespace cudalint::lowering
