#pragma once

#include "analysis/trace/trace.h"

namespace cudalint {

/// Two accesses to the same bytes, one of them a write, that nothing orders. Each is a copy, a fill, an access of the
/// host or an access in a kernel.
struct Conflict {
    const Event *earlier;
    const Event *later;
    const Region *region;
};

/// What CUDA's rules for streams leave unordered in a run. A wait on any path counts, as does code not in sight.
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

/// A parameter of the entry. The caller may have made it non-blocking.
bool isStreamParameter(const Run &run, const Term *stream);

} // namespace cudalint
