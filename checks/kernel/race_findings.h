#pragma once

#include "checks/kernel/certain_faults.h"
#include "checks/kernel/race_evidence.h"

namespace cudalint {

struct Race {
    enum class Place {
        /// Both use the cell at `offset`.
        Known,
        /// The index of one comes from data, and lies in what the other's threads use.
        InRange,
        /// Both indices come from data.
        Anywhere,
    };

    ThreadUse earlier;
    ThreadUse later;
    RaceKind kind;
    Place place = Place::Known;
    int64_t offset = 0;
};

/// With a fix where there is one.
Sighting describeRace(const Unit &unit, const Replay &replay, const RaceEvidence &evidence, Race race);

} // namespace cudalint
