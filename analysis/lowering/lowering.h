#pragma once

#include "analysis/ir/interface.h"
#include "analysis/ir/module.h"
#include "analysis/syntax/parsed_file.h"

namespace cudalint {

/// Turns a parsed file into a module, each part when it is asked for, and remembers what each came from.
class Lowering final : public ir::Definer {
public:
    enum class Purpose {
        /// Lists the file's host functions and kernels, and lowers no body yet.
        Alone,
        /// Lowers at once all that a run across units may come to. The module needs no Clang.
        Linking,
    };

    explicit Lowering(const ParsedFile &file, Purpose purpose = Purpose::Alone);
    ~Lowering() override;

    const ir::Module &module() const;
    /// Empty unless it is for linking.
    const ir::Interface &interface() const;
    /// Moves the places of the module.
    void movePlaces(llvm::function_ref<void(ir::Place &)> move);
    /// Defines all that the project's functions lead to, and gives sites their source and symbols their USR. The module
    /// then needs no Clang.
    void complete();

    void define(const ir::Function &function) override;
    void define(const ir::Variable &variable) override;
    void define(const ir::Record &record) override;

    const ir::Function *functionOf(const clang::FunctionDecl *function);
    const ir::Type *typeOf(clang::QualType type);

    /// These give null for null, and for the parts of other modules. A declaration is the definition, where there is
    /// one.
    const clang::Expr *originOf(const ir::Site *site) const;
    const clang::FunctionDecl *originOf(const ir::Function *function) const;
    const clang::VarDecl *originOf(const ir::Variable *variable) const;

private:
    struct Tables;
    std::unique_ptr<Tables> tables_;
};

} // namespace cudalint
