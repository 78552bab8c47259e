#pragma once

#include "driver/project/planning/plan_rules.h"

#include <iosfwd>
#include <map>
#include <string>

namespace cudalint {

/// `cudalint doctor`: shows the toolkit, host compiler and build descriptions, and names set-up faults with their cure.
/// Returns 1 if there is a fault, else 0. Throws InputError as Planner and findToolkit do, but needs no CUDA file.
/// `assumedMacros` has the number of files that are read with each.
int runDoctor(const PlanRequest &request, const std::string &cudaPath, bool noToolkit, std::ostream &out,
              const PlanRules &rules = {}, const std::map<std::string, size_t> &assumedMacros = {});

} // namespace cudalint
