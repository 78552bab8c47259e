#pragma once

#include "proof/toolchain.h"

#include <ostream>

namespace gpu_verify {

/// The whole program. Returns its exit status.
int runCommand(const std::vector<std::string> &arguments, const Environment &environment, std::ostream &out,
               std::ostream &errors);

} // namespace gpu_verify
