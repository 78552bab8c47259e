#pragma once

#include "analysis/lowering/types.h"
#include "analysis/syntax/parsed_file.h"

namespace cudalint::lowering {

/// The module's functions and variables, without their code.
class Symbols {
public:
    Symbols(const ParsedFile &file, ir::Module &module, Types &types) : file_(file), module_(module), types_(types) {}

    /// One for all its declarations, and null for null.
    const ir::Function *of(const clang::FunctionDecl *declaration);
    /// What `new` and `delete` call.
    const ir::Function *allocator();
    const ir::Function *releaser();

    /// Stands for the initializers of the unit's globals.
    const ir::Function *addInitializers();

    /// Null unless it can own something.
    const ir::Variable *fieldOf(const clang::FieldDecl *declaration);
    /// One that outlives a call, or a local constant as a lambda sees it.
    const ir::Variable *staticOf(const clang::VarDecl *declaration);
    /// A new local variable or parameter.
    const ir::Variable *addLocal(const clang::VarDecl *declaration);

    ir::Place placeOf(const Span &span);

    /// The definition, where there is one. Null for the allocator, the releaser, the initializers and a field.
    const clang::FunctionDecl *originOf(const ir::Function &function) const { return functionOrigins_[function.id]; }
    const clang::VarDecl *originOf(const ir::Variable &variable) const { return variableOrigins_[variable.id]; }

private:
    ir::Function &addFunction(const clang::FunctionDecl *origin);
    const ir::Function *addOperator(const char *name, clang::QualType parameter, clang::QualType result);
    ir::Variable &addVariable(const clang::VarDecl *origin, ir::Variable::Storage storage);

    const ParsedFile &file_;
    ir::Module &module_;
    Types &types_;
    llvm::DenseMap<const clang::Decl *, const ir::Function *> functions_;
    llvm::DenseMap<const clang::Decl *, const ir::Variable *> statics_;
    llvm::StringMap<const ir::File *> files_;
    std::vector<const clang::FunctionDecl *> functionOrigins_;
    std::vector<const clang::VarDecl *> variableOrigins_;
    const ir::Function *allocator_ = nullptr;
    const ir::Function *releaser_ = nullptr;
};

ir::Linkage linkageOf(const clang::FunctionDecl *function);
ir::Linkage linkageOf(const clang::VarDecl *variable);

} // namespace cudalint::lowering
