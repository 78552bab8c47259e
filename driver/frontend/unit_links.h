#pragma once

#include "checks/unit.h"
#include "driver/frontend/file_report.h"
#include "fixits/edit_set.h"

namespace cudalint {

struct KernelRun;

/// Fills in the report's links and module. Their places are those of the text before the repairs.
void exportUnit(const Unit &unit, llvm::ArrayRef<EditSet> repairs, const std::string &root, FileReport &report);

/// The real launches whose kernels were replayed with nothing opaque about them.
std::vector<const KernelRun *> clearLaunchesOf(const Unit &unit);

} // namespace cudalint
