#include "analysis/lowering/outline.h"

#include "analysis/syntax/qualifiers.h"

namespace cudalint::lowering {

using namespace clang;

void outline(Context &context, const CallGraph &graph, llvm::function_ref<bool(const CallGraph::Node &)> wanted) {
    ir::Module &module = context.module;
    module.hasPerThreadDefaultStream = context.file.target().perThreadDefaultStream;
    context.initializedAtStart = graph.initializedAtStart;
    if (!graph.initializedAtStart.empty()) module.initializers = context.symbols.addInitializers();
    for (const CallGraph::Node &node : llvm::make_second_range(graph.nodes)) {
        const FunctionDecl *function = node.definition;
        const ExecutionSpace space = function ? executionSpaceOf(function) : ExecutionSpace::Host;
        if (space == ExecutionSpace::Device || !wanted(node)) continue;
        if (space == ExecutionSpace::Kernel) {
            module.kernels.push_back(context.symbols.of(function));
            continue;
        }
        if (function && function->isDependentContext()) continue;
        ir::HostFunction &host =
            module.hostFunctions.emplace_back(function ? context.symbols.of(function) : module.initializers,
                                              std::vector<const ir::Function *>(), node.launches, node.isCalled);
        for (const FunctionDecl *callee : node.callees) host.callees.push_back(context.symbols.of(callee));
        if (host.function->isMain && module.initializers) host.callees.push_back(module.initializers);
    }
}

} // namespace cudalint::lowering
