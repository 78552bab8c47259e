#pragma once

#include "analysis/trace/tensor.h"
#include "analysis/trace/trace.h"
#include "checks/finding.h"

namespace cudalint {

class Unit;

/// Calls `visit` for the first access of each launch to each tensor.
void forEachTensorInKernels(const Run &run, llvm::function_ref<void(const Event &access, const Tensor &)> visit);

/// A warning at the event's launch, which a caller in another file may refute by a check or a guard of its own.
Finding findingForAnyCaller(const Unit &unit, const Event &event, std::string message);

} // namespace cudalint
