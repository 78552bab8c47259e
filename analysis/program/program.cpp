#include "analysis/program/program.h"

#include <llvm/ADT/MapVector.h>

#include <algorithm>
#include <unordered_set>

namespace cudalint {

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

std::vector<const ir::Function *> Program::entries(const std::function<bool(const ir::Function &)> &isWork) const {
    llvm::MapVector<const ir::Function *, std::vector<const ir::Function *>> callers;
    std::vector<const ir::Function *> pending;
    for (const ir::HostFunction &host : module_.hostFunctions) {
        if (host.launches) pending.push_back(host.function);
        for (const ir::Function *callee : host.callees) callers[callee].push_back(host.function);
    }
    for (const auto &[callee, itsCallers] : callers)
        if (isWork(*callee)) pending.insert(pending.end(), itsCallers.begin(), itsCallers.end());
    std::unordered_set<const ir::Function *> working;
    while (!pending.empty()) {
        const ir::Function *function = pending.back();
        pending.pop_back();
        if (working.insert(function).second)
            pending.insert(pending.end(), callers[function].begin(), callers[function].end());
    }
    const auto rankOf = [](const ir::HostFunction &host) { return host.function->isMain ? 0 : 1 + host.isCalled; };
    std::vector<const ir::Function *> entries;
    for (const int rank : {0, 1, 2})
        for (const ir::HostFunction &host : module_.hostFunctions)
            if (const ir::Function &function = *host.function;
                rankOf(host) == rank && working.contains(&function) && !isWork(function) && !function.isInvalid &&
                function.space == ExecutionSpace::Host && !function.isInArchBranch)
                entries.push_back(&function);
    return entries;
}

} // namespace cudalint
