#pragma once

#include "analysis/ir/module.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>

namespace cudalint {

/// Budgets count instructions and never seconds, so results are the same on every machine.
namespace budget {
constexpr unsigned stepsPerEntry = 84000;
constexpr unsigned stepsOnErrorPaths = 21000;
constexpr unsigned stepsForFirstRun = 32000;
/// For the first run of a kernel that has come to a barrier or a warp operation. The largest, such as attention, hold
/// the most races.
constexpr unsigned stepsWithBarriers = 480000;
constexpr unsigned stepsForLaterRun = 10500;
/// For all the kernels of an entry.
constexpr unsigned stepsInKernels = 42000;
/// For its launches that only repeat an earlier one.
constexpr unsigned stepsInRepeats = 16000;
/// The instances of a template are much alike, and there may be hundreds.
constexpr unsigned runsPerKernel = 8;
constexpr unsigned entriesPerTemplate = 2;
constexpr size_t deepestCall = 20;
/// Calls into other units, one inside the other.
constexpr unsigned deepestCrossing = 3;
} // namespace budget

/// What the runs of one unit share.
struct Progress {
    /// Functions whose bodies have been followed.
    llvm::DenseSet<const ir::Function *> reached;
    /// The calls and launches that have been run with nothing opaque about them.
    llvm::DenseSet<const ir::Site *> covered;
    /// How many distinct launches each kernel, as written, has had.
    llvm::DenseMap<const ir::Function *, unsigned> kernelRuns;
    /// Each kernel, as written, with each `kindOfBlock` that it has had.
    llvm::DenseSet<std::pair<const ir::Function *, unsigned>> kindsOfBlock;
    llvm::DenseSet<uint64_t> signatures;
    /// Each launch with the call that led to it.
    llvm::DenseSet<std::pair<const ir::Site *, const ir::Site *>> launchSites;
    llvm::DenseSet<const ir::Function *> usersOfDynamicShared;
};

} // namespace cudalint
