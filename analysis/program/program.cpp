#include "analysis/program/program.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/SetOperations.h>

namespace cudalint {

const ir::Function &Program::definitionOf(const ir::Function &function LLVM_LIFETIME_BOUND) const {
    const bool isElsewhere = links_ && function.linkage == ir::Linkage::Imported;
    const ir::Function *definition = isElsewhere ? links_->definitionOf(function) : nullptr;
    return definition ? *definition : function;
}

const ir::Variable &Program::definitionOf(const ir::Variable &variable LLVM_LIFETIME_BOUND) const {
    return links_ && variable.linkage != ir::Linkage::Internal ? links_->definitionOf(variable) : variable;
}

const ir::Body *Program::bodyOf(const ir::Function &function) const {
    if (!function.body && definer_) definer_->define(function);
    return function.body ? &*function.body : nullptr;
}

const ir::Body *Program::initializerOf(const ir::Variable &variable) const {
    if (!variable.initializer && definer_) definer_->define(variable);
    return variable.initializer ? &*variable.initializer : nullptr;
}

const ir::Layout *Program::layoutOf(const ir::Type &type) const {
    if (!type.record) return nullptr;
    if (!type.record->layout && definer_) definer_->define(*type.record);
    return type.record->layout ? &*type.record->layout : nullptr;
}

llvm::DenseSet<const ir::Function *> Program::working(const IsWork &isWork) const {
    llvm::MapVector<const ir::Function *, std::vector<const ir::Function *>> callers;
    std::vector<const ir::Function *> pending;
    for (const ir::HostFunction &host : module_.hostFunctions) {
        if (host.launches) pending.push_back(host.function);
        for (const ir::Function *callee : host.callees) callers[callee].push_back(host.function);
    }
    for (const auto &[callee, itsCallers] : callers)
        if (isWork(*callee) || (links_ && callee->linkage == ir::Linkage::Imported && links_->mayDefine(*callee)))
            pending.insert(pending.end(), itsCallers.begin(), itsCallers.end());
    llvm::DenseSet<const ir::Function *> working;
    while (!pending.empty()) {
        const ir::Function *function = pending.back();
        pending.pop_back();
        if (working.insert(function).second)
            pending.insert(pending.end(), callers[function].begin(), callers[function].end());
    }
    return working;
}

llvm::DenseSet<const ir::Function *> Program::reachedFromRoot() const {
    llvm::DenseMap<const ir::Function *, const ir::HostFunction *> hosts;
    for (const ir::HostFunction &host : module_.hostFunctions) hosts[host.function] = &host;
    llvm::DenseSet<const ir::Function *> reached;
    for (std::vector pending{root_}; !pending.empty();) {
        const ir::HostFunction *host = hosts.lookup(pending.back());
        pending.pop_back();
        // One that nothing calls by name is a root of its own.
        if (host && (host->isCalled || host->function == root_) && reached.insert(host->function).second)
            pending.insert(pending.end(), host->callees.begin(), host->callees.end());
    }
    return reached;
}

std::vector<const ir::Function *> Program::entries(const IsWork &isWork) const {
    llvm::DenseSet<const ir::Function *> wanted = working(isWork);
    if (root_) llvm::set_intersect(wanted, reachedFromRoot());
    const auto rankOf = [](const ir::HostFunction &host) { return host.function->isMain ? 0 : 1 + host.isCalled; };
    std::vector<const ir::Function *> entries;
    for (const int rank : {0, 1, 2})
        for (const ir::HostFunction &host : module_.hostFunctions)
            if (const ir::Function &function = *host.function;
                rankOf(host) == rank && wanted.contains(&function) && !isWork(function) && !function.isInvalid &&
                function.space == ExecutionSpace::Host && !function.isInArchBranch)
                entries.push_back(&function);
    return entries;
}

std::vector<const ir::Function *> Program::kernels() const {
    if (!root_) return module_.kernels;
    return root_->space == ExecutionSpace::Kernel ? std::vector{root_} : std::vector<const ir::Function *>();
}

} // namespace cudalint
