#pragma once

#include "analysis/queries/replay/replay.h"
#include "checks/finding.h"
#include "checks/unit.h"

namespace cudalint {

/// A fault as one replay shows it.
struct Sighting {
    /// What it is a fault of, such as a region. It tells whether another replay shows the same.
    const void *subject;
    /// Where it happens. The second may be null.
    std::array<const Event *, 2> events;
    /// What a replay must have seen of these before its lack of the fault counts: bits of `Replay::Seen`.
    uint8_t needs = Replay::Once;
    Finding finding;
};

using Sightings = std::vector<Sighting>;

bool hasSighting(const Sightings &sightings, const void *subject);

struct FaultSearch {
    /// Those to replay.
    Events events;
    Reach reach = Reach::First;
    /// Its ragged sizes hold for all scenarios.
    Wish wish{};
    /// Runs blocks, and adds one sighting at most for each subject.
    std::function<void(Replay &, Sightings &)> look;
};

/// The rule for when to speak, for kernels. A fault counts if it shows for large, unrelated inputs, and no other sample
/// gets to its place without showing it. Its witness begins with the inputs, and its notes end with the launch.
/// One that was shown only for samples of supplied values is a warning.
Findings findCertainFaults(const Unit &unit, const KernelRun &kernel, const FaultSearch &search);

} // namespace cudalint
