#pragma once

#include "driver/project/doctor/setup_fault.h"

namespace cudalint {

/// Checks the variables that name the temporary folder, where nvcc keeps its intermediate files, and the toolkit.
SetupFaults findEnvironmentFaults();

} // namespace cudalint
