#include "analysis/lowering/lowering.h"

#include "analysis/lowering/bodies.h"
#include "analysis/lowering/completion.h"
#include "analysis/lowering/layouts.h"
#include "analysis/lowering/outline.h"

#include "analysis/lowering/exports.h"
#include "analysis/syntax/syntax.h"
#include <llvm/ADT/DenseSet.h>

namespace cudalint {

struct Lowering::Tables : lowering::Context {
    using Context::Context;

    /// True only the first time for a function, a variable or a class.
    bool isNew(const void *part) { return asked.insert(part).second; }

    /// Those of a template may be hundreds, and a launch without the kernel's body is still judged on the host.
    bool leavesOut(const ir::Function &function) {
        constexpr unsigned mostInstances = 4;
        return purpose == Purpose::Linking && function.space == ExecutionSpace::Kernel &&
               ++instances[function.pattern] > mostInstances;
    }

    Purpose purpose = Purpose::Alone;
    llvm::DenseSet<const void *> asked;
    llvm::DenseMap<const ir::Function *, unsigned> instances;
    ir::Interface interface;
};

namespace {

template <class Entry> bool isIn(const std::deque<Entry> &table, const Entry *entry) {
    return entry && entry->id < table.size() && &table[entry->id] == entry;
}

} // namespace

Lowering::Lowering(const ParsedFile &file, Purpose purpose) : tables_(std::make_unique<Tables>(file)) {
    using Node = lowering::CallGraph::Node;
    tables_->purpose = purpose;
    const lowering::CallGraph graph(file);
    if (purpose == Purpose::Alone) {
        lowering::outline(*tables_, graph, [](const Node &) { return true; });
        return;
    }
    lowering::Exports exports = lowering::exportsOf(file, graph);
    tables_->interface = std::move(exports.interface);
    lowering::outline(*tables_, graph, [&](const Node &node) { return exports.nodes.contains(&node); });
    for (const clang::FunctionDecl *function : exports.functions) tables_->symbols.of(function);
    for (const clang::VarDecl *variable : exports.variables) tables_->symbols.staticOf(variable);
    lowering::detachFromClang(*tables_, *this);
    // Only those of the unit with `main` are run before it.
    if (tables_->module.initializers && !tables_->interface.hasMain)
        for (ir::Variable &variable : tables_->module.variables) variable.hasKnownStart &= variable.isConstant;
}

Lowering::~Lowering() = default;

const ir::Module &Lowering::module() const { return tables_->module; }

const ir::Interface &Lowering::interface() const { return tables_->interface; }

void Lowering::movePlaces(llvm::function_ref<void(ir::Place &)> move) {
    for (ir::Site &site : tables_->module.sites) move(site.place);
    for (ir::Variable &variable : tables_->module.variables) move(variable.place);
    for (ir::Function &function : tables_->module.functions) {
        move(function.place);
        move(function.extent);
    }
}

void Lowering::complete() {
    for (const clang::FunctionDecl *function : tables_->file.syntax().functions) tables_->symbols.of(function);
    lowering::detachFromClang(*tables_, *this);
    lowering::addSources(*tables_);
}

void Lowering::define(const ir::Function &function) {
    if (tables_->isNew(&function) && !tables_->leavesOut(function))
        tables_->module.functions[function.id].body = lowering::bodyOf(*tables_, function);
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
    return isIn(module().sites, site) ? tables_->sites.originOf(*site) : nullptr;
}

const clang::FunctionDecl *Lowering::originOf(const ir::Function *function) const {
    return isIn(module().functions, function) ? tables_->symbols.originOf(*function) : nullptr;
}

const clang::VarDecl *Lowering::originOf(const ir::Variable *variable) const {
    return isIn(module().variables, variable) ? tables_->symbols.originOf(*variable) : nullptr;
}

} // namespace cudalint
