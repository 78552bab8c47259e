#pragma once

#include "analysis/queries/costs/requests.h"
#include "analysis/queries/replay/replay.h"

namespace cudalint {

/// What one access costs a block, judged by the first iteration of its loops.
struct AccessCost {
    const Event *event;
    /// How often a thread gets there.
    double times = 1;
    /// The bytes that a thread takes at once, with those beside them that the compiler or the cache joins to these.
    int64_t width = 0;
    /// By thread: where those start. Empty if data decides that, or whether the access happens.
    std::vector<std::optional<int64_t>> addresses{};
    /// That of the warp with the most waste.
    RequestCost request{};
    /// Rough cycles of a multiprocessor, for all the block's warps and all iterations; and those that need not be.
    double cycles = 0;
    double wasted = 0;
};

/// A rough account of where a kernel's time goes, so that advice keeps to what matters. It knows memory accesses alone,
/// and takes each store to a thread's array for an arithmetic operation.
struct KernelCosts {
    Scenario scenario;
    Index block{};
    std::vector<AccessCost> accesses{};
    double cycles = 0;

    bool matters(double wasted) const;
};

/// For ordinary sizes, in a block from the middle of the grid. Nothing if the launch has no scenario.
std::optional<KernelCosts> estimateCosts(const KernelRun &kernel);

/// How many of the block's threads are known to get there.
int64_t threadsAt(const AccessCost &access);

/// The same place in every thread that gets there.
bool isOnOneAddress(const AccessCost &access);

/// Sums `costOf` over the block's warps, and gives that of the warp with the most waste too.
std::pair<RequestCost, RequestCost> costOfWarps(WarpAddresses threads,
                                                llvm::function_ref<RequestCost(WarpAddresses)> costOf);

} // namespace cudalint
