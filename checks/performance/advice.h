#pragma once

#include "analysis/queries/costs/frequency.h"
#include "analysis/queries/costs/kernel_costs.h"
#include "checks/unit.h"

namespace cudalint {

/// The accesses to one region that waste time, the worst first.
using Waste = std::vector<const AccessCost *>;

/// Of those that `isWasteful` picks: for each region, if together they matter.
std::vector<Waste> findWaste(const KernelRun &kernel, const KernelCosts &costs,
                             llvm::function_ref<bool(const AccessCost &)> isWasteful);

/// One finding at the worst access, with notes on the others. The witness begins with the sizes that were assumed.
Finding adviseOn(const Unit &unit, const KernelRun &kernel, const KernelCosts &costs, const Waste &waste,
                 std::string message, const std::string &witness);

} // namespace cudalint
