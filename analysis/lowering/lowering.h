#pragma once

#include "analysis/ir/module.h"
#include "analysis/syntax/parsed_file.h"

namespace cudalint {

/// Turns a parsed file into a module, each part when it is asked for, and remembers what each came from.
class Lowering final : public ir::Definer {
public:
    /// Lists the file's host functions and kernels, and lowers no body yet.
    explicit Lowering(const ParsedFile &file);
    ~Lowering() override;

    const ir::Module &module() const;
    /// Defines all that the project's functions lead to, and gives sites their source and symbols their USR. The module
    /// then needs no Clang.
    void complete();

    void define(const ir::Function &function) override;
    void define(const ir::Variable &variable) override;
    void define(const ir::Record &record) override;

    const ir::Function *functionOf(const clang::FunctionDecl *function);
    const ir::Type *typeOf(clang::QualType type);

    /// These give null for null. A declaration is the definition, where there is one.
    const clang::Expr *originOf(const ir::Site *site) const;
    const clang::FunctionDecl *originOf(const ir::Function *function) const;
    const clang::VarDecl *originOf(const ir::Variable *variable) const;

private:
    struct Tables;
    std::unique_ptr<Tables> tables_;
};

} // namespace cudalint
