#pragma once

#include "proof/build.h"
#include "record/timing.h"

namespace gpu_verify {

struct Speedup {
    /// Empty if a run gave no time.
    std::optional<Timing> timing;
    Verdict failure;
};

/// Times the built programs of a performance case, and demands that the fixed one is faster by a clear margin.
/// The caller keeps other work off the GPU.
Speedup measureSpeedup(const Case &subject, const Binaries &binaries, std::chrono::seconds limit);

} // namespace gpu_verify
