#pragma once

#include "analysis/queries/judge/judge.h"
#include "analysis/queries/replay/replay.h"

namespace cudalint {

/// A fault as one replay shows it, and what another must do to count as a sound run of the same code.
struct Suspicion {
    /// What it is a fault of, such as a region. It tells whether another replay shows the same.
    const void *subject;
    /// Where it happens. The second may be null.
    std::array<const Event *, 2> events;
    /// What a replay must have seen of these: bits of `Replay::Seen`.
    uint16_t needs = Replay::Once;
    /// For a fault within a block: the thread at each event. Too few elements to give these one say nothing of it.
    std::optional<std::array<size_t, 2>> threads{};
    /// It comes from a test of `threadIdx.y` or `z`, of which a block of one row says nothing.
    bool spansRows = false;
};

/// What a check wants replayed.
struct Inquiry {
    Events events;
    Reach reach = Reach::First;
    /// Its ragged sizes and its conditions hold for all scenarios.
    Wish wish{};
};

struct Conviction {
    /// Counts the suspicions of all replays, in the order in which they were raised.
    size_t suspicion;
    /// Proven or latent.
    Verdict verdict;
    /// The smallest that shows it.
    Scenario scenario;
    /// Those that it may depend on.
    TermList inputs;
};

/// Judges the faults in a kernel. `look` runs blocks, and raises one suspicion at most for each subject. It gets large,
/// unrelated inputs first, then those that lead to the code which these left out, and then samples that may refute it.
std::vector<Conviction> judgeReplays(const KernelRun &kernel, const Inquiry &inquiry,
                                     llvm::function_ref<std::vector<Suspicion>(Replay &)> look);

} // namespace cudalint
