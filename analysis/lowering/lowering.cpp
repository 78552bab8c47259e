#include "analysis/lowering/lowering.h"

#include "analysis/lowering/bodies.h"
#include "analysis/lowering/completion.h"
#include "analysis/lowering/layouts.h"
#include "analysis/lowering/outline.h"

#include <llvm/ADT/DenseSet.h>

namespace cudalint {

struct Lowering::Tables : lowering::Context {
    using Context::Context;

    /// True only the first time for a function, a variable or a class.
    bool isNew(const void *part) { return asked.insert(part).second; }

    llvm::DenseSet<const void *> asked;
};

Lowering::Lowering(const ParsedFile &file) : tables_(std::make_unique<Tables>(file)) { lowering::outline(*tables_); }
Lowering::~Lowering() = default;

const ir::Module &Lowering::module() const { return tables_->module; }

void Lowering::complete() { lowering::complete(*tables_, *this); }

void Lowering::define(const ir::Function &function) {
    if (tables_->isNew(&function)) tables_->module.functions[function.id].body = lowering::bodyOf(*tables_, function);
}

void Lowering::define(const ir::Variable &variable) {
    if (tables_->isNew(&variable))
        tables_->module.variables[variable.id].initializer = lowering::initializerOf(*tables_, variable);
}

void Lowering::define(const ir::Record &record) {
    if (tables_->isNew(&record))
        tables_->module.records[record.id].layout = lowering::layoutOf(*tables_, tables_->types.originOf(record));
}

const ir::Function *Lowering::functionOf(const clang::FunctionDecl *function) { return tables_->symbols.of(function); }

const ir::Type *Lowering::typeOf(clang::QualType type) { return tables_->types.of(type); }

const clang::Expr *Lowering::originOf(const ir::Site *site) const {
    return site ? tables_->sites.originOf(*site) : nullptr;
}

const clang::FunctionDecl *Lowering::originOf(const ir::Function *function) const {
    return function ? tables_->symbols.originOf(*function) : nullptr;
}

const clang::VarDecl *Lowering::originOf(const ir::Variable *variable) const {
    return variable ? tables_->symbols.originOf(*variable) : nullptr;
}

} // namespace cudalint
