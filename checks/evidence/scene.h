#pragma once

#include "analysis/queries/replay/replay.h"

namespace cudalint {

/// What a fault does on a GPU, which decides how it can be shown.
enum class Harm {
    /// At most a wrong result, which only the author can tell from the right one.
    Other,
    Overrun,
    /// Any other access that the hardware refuses, such as a misaligned one.
    BadAccess,
    Race,
    /// Threads do not meet as a barrier or a mask says.
    Divergence,
    /// What is stored comes from shared memory, a variable or a lane that has no value.
    Garbage,
    UnsetBuffer,
    FreedBuffer,
    /// No thread gets to the last elements.
    Shortfall,
    Slowness,
};

/// What a check knows of where a fault in a kernel happens. A replay finds the rest.
struct Scene {
    Harm harm = Harm::Other;
    /// The second may be null.
    std::array<const Event *, 2> events{};
    /// For each event.
    std::optional<std::array<Index, 2>> blocks{};
    std::optional<std::array<size_t, 2>> threads{};
    /// The byte at fault.
    std::optional<int64_t> offset{};
    /// Holds for the threads that are past the end. It stands in for a size that is not in sight.
    const Term *isBeyond = nullptr;
    /// What the inputs must satisfy for it to show; may be null.
    const Term *condition = nullptr;
    Reach reach = Reach::FirstAndLast;
};

} // namespace cudalint
