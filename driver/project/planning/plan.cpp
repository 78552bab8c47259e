#include "driver/project/planning/plan.h"

#include "driver/project/builds/named_build.h"
#include "driver/project/input_error.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {

void requireFiles(const Plan &plan, const PlanRequest &request) {
    if (!plan.jobs.empty() || !plan.problems.empty()) return;
    const bool areBuilds = !request.paths.empty() && llvm::all_of(request.paths, namesBuild);
    throw InputError("no CUDA files (.cu, .cuh) in " + (request.paths.empty() ? "." : llvm::join(request.paths, ", ")) +
                     (areBuilds ? "; only what a project compiles counts, so name a folder to lint the rest"
                                : "; hidden, ignored and build folders are searched only when named"));
}

} // namespace cudalint
