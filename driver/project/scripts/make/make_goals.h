#pragma once

#include "driver/project/scripts/make/make_parser.h"

namespace cudalint {

/// make's second phase. Adds a target for each command that compiles CUDA: first for the default goal, then for the
/// other goals, and last for the pattern rules themselves.
void findCudaTargets(Evaluation &evaluation, MakeVariables &variables, const MakeRules &rules,
                     const std::string &makefile);

} // namespace cudalint
