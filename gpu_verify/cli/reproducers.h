#pragma once

#include "cli/options.h"

#include <ostream>

namespace gpu_verify {

/// The mode `--reproducers`. Returns the exit status.
int runReproducers(const Options &options, std::ostream &out);

} // namespace gpu_verify
