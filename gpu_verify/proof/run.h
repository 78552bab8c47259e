#pragma once

#include "proof/build.h"

#include <chrono>

namespace gpu_verify {

/// Demands that the built faulty program fails in the way that it states, and that the correct one is right and clean.
/// That a program is slower is left to measureSpeedup.
Verdict runCase(const Case &subject, const Toolchain &toolchain, const Binaries &binaries, std::chrono::seconds limit);

} // namespace gpu_verify
