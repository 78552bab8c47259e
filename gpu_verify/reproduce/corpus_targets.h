#pragma once

#include "corpus/case.h"
#include "reproduce/target.h"

namespace gpu_verify {

/// One for each faulty case, with the findings that its `// expect:` marks state.
std::vector<Target> targetsOfCases(const std::vector<Case> &cases);

} // namespace gpu_verify
