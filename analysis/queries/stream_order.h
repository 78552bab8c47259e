#pragma once

#include "analysis/trace/trace.h"

namespace cudalint {

/// Two accesses to the same bytes, one of them a write, that nothing orders. Each is a copy, a fill, an access of the
/// host or an access in a kernel.
struct Conflict {
    const Event *earlier;
    const Event *later;
    const Region *region;
    /// The later one is of a loop's next iteration.
    bool isAcrossIterations = false;
    /// A wait between the two that an input switches off; or null.
    const Event *skippedWait = nullptr;
    /// The earlier one is a copy from pageable memory, which may return before the data has arrived.
    bool isAfterStagedCopy = false;
    /// The two as the host issued them: a call, a launch, or the launch of a graph.
    const Event *earlierWork = nullptr;
    const Event *laterWork = nullptr;
};

/// What CUDA's rules for streams leave unordered in a run. Code not in sight counts as a wait, and so does a wait on
/// any path, unless the inputs alone can switch it off.
struct StreamOrder {
    std::vector<Conflict> withHost;
    std::vector<Conflict> betweenStreams;
    /// The record of an event, and a reading of its time that does not wait for it.
    std::vector<std::pair<const Event *, const Event *>> earlyTimes;
    /// Launches that nothing has waited for when the entry returns.
    Events unfinished;
};

StreamOrder orderStreams(const Trace &trace, const Run &run);

/// The event as the host issued it.
inline const Event &issued(const Event *event) { return event->inLaunch ? *event->inLaunch : *event; }

/// It names no stream, or the default one.
bool isOnDefaultStream(const Event &event);
/// Null for the default one, however that is spelled.
inline const Term *ownStreamOf(const Event &event) { return isOnDefaultStream(event) ? nullptr : event.stream().term; }

/// A parameter of the entry, or one of PyTorch's. The caller may have made it non-blocking.
bool isStreamParameter(const Run &run, const Term *stream);

} // namespace cudalint
