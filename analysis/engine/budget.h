#pragma once

#include "analysis/ir/module.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>

namespace cudalint {

/// Budgets count instructions and never seconds, so results are the same on every machine.
namespace budget {
constexpr unsigned stepsPerEntry = 84000;
constexpr unsigned stepsForFirstRun = 32000;
constexpr unsigned stepsForLaterRun = 10500;
/// For all the kernels of an entry.
constexpr unsigned stepsInKernels = 42000;
/// The instances of a template are much alike, and there may be hundreds.
constexpr unsigned runsPerKernel = 8;
constexpr unsigned entriesPerTemplate = 2;
constexpr size_t deepestCall = 20;
} // namespace budget

/// What the runs of one unit share.
struct Progress {
    /// Functions whose bodies have been followed.
    llvm::DenseSet<const ir::Function *> reached;
    /// How often each kernel, as written, has been run.
    llvm::DenseMap<const ir::Function *, unsigned> kernelRuns;
    llvm::DenseSet<const ir::Function *> usersOfDynamicShared;
};

} // namespace cudalint
