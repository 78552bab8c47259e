#include "driver/project/planning/plan.h"

#include "driver/project/input_error.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {

void requireFiles(const Plan &plan, const PlanRequest &request) {
    if (plan.jobs.empty() && plan.problems.empty())
        throw InputError("no CUDA files (.cu, .cuh) in " +
                         (request.paths.empty() ? "." : llvm::join(request.paths, ", ")) +
                         "; hidden, ignored and build folders are searched only when named");
}

} // namespace cudalint
