#include "analysis/lowering/outline.h"

#include "analysis/syntax/qualifiers.h"
#include "analysis/syntax/syntax.h"

#include <llvm/ADT/DenseSet.h>

namespace cudalint::lowering {
namespace {

using namespace clang;

void listDefinitions(Context &context) {
    llvm::DenseSet<const Decl *> listed;
    for (const FunctionDecl *function : context.file.syntax().functions) {
        if (!function->doesThisDeclarationHaveABody() || !listed.insert(function->getCanonicalDecl()).second) continue;
        const ExecutionSpace space = executionSpaceOf(function);
        if (space == ExecutionSpace::Kernel)
            context.module.kernels.push_back(context.symbols.of(function));
        else if (space != ExecutionSpace::Device && !function->isDependentContext())
            context.module.hostFunctions.push_back({context.symbols.of(function)});
    }
}

void listCalls(Context &context) {
    llvm::DenseMap<const Decl *, ir::HostFunction *> hosts;
    for (ir::HostFunction &host : context.module.hostFunctions)
        hosts[context.symbols.originOf(*host.function)->getCanonicalDecl()] = &host;
    const auto hostOf = [&](const FunctionDecl *function) {
        return function ? hosts.lookup(function->getCanonicalDecl()) : nullptr;
    };
    for (const Use<CUDAKernelCallExpr> &launch : context.file.syntax().launches)
        if (ir::HostFunction *host = hostOf(launch.function)) host->launches = true;
    llvm::DenseSet<std::pair<const ir::HostFunction *, const ir::Function *>> listed;
    for (const Call &call : context.file.syntax().calls) {
        if (ir::HostFunction *called = hostOf(call.callee); called && call.function) called->isCalled = true;
        ir::HostFunction *caller = hostOf(call.function);
        if (!caller) continue;
        const ir::Function *callee = context.symbols.of(call.callee);
        if (listed.insert({caller, callee}).second) caller->callees.push_back(callee);
    }
}

bool runsBeforeMain(const Call &call) {
    return !call.function && call.runs && !isFromLibrary(call.callee) && !call.callee->isConstexpr() &&
           !call.callee->isTrivial();
}

} // namespace

void outline(Context &context) {
    listDefinitions(context);
    listCalls(context);
    context.module.hasDynamicInitialization = llvm::any_of(context.file.syntax().calls, runsBeforeMain);
    context.module.hasPerThreadDefaultStream = context.file.target().perThreadDefaultStream;
}

} // namespace cudalint::lowering
