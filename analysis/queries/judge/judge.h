#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>

#include <cstddef>
#include <cstdint>

// The one way from a suspicion to a finding. `conditions.h` applies it to a term, and `suspicions.h` to a replay.

namespace cudalint {

/// In bytes: more than any GPU has, so that nobody would believe a witness that needs it.
constexpr int64_t largestMemory = int64_t{1} << 38;

/// What one sample of the inputs says about a suspected fault.
enum class Outcome {
    Faulty,
    /// It exercises the code, and nothing goes wrong.
    Sound,
    /// It does not exercise the code, as one row does not a loop over rows. So it says nothing.
    Idle,
    Unknown,
};

enum class Verdict {
    /// It happens for the values that the program has.
    Proven,
    /// It happens for all ordinary inputs that exercise the code. Real callers may still rule it out.
    Latent,
    /// Some such inputs avoid it, so it is the caller's business.
    Harmless,
    Unknown,
};

/// Tries the samples in order, as far as they matter. With no inputs, there is one sample.
Verdict judge(bool hasInputs, size_t samples, llvm::function_ref<Outcome(size_t sample)> attempt);

} // namespace cudalint
