#pragma once

#include "analysis/lowering/call_graph.h"
#include "analysis/lowering/context.h"

namespace cudalint::lowering {

/// Fills in what a module says of its unit as a whole: its host functions, its kernels, and how it starts. It lists
/// those that are `wanted`.
void outline(Context &context, const CallGraph &graph, llvm::function_ref<bool(const CallGraph::Node &)> wanted);

} // namespace cudalint::lowering
