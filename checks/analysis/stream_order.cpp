#include "checks/analysis/stream_order.h"

#include "checks/analysis/buffers.h"
#include "checks/unit.h"

namespace cudalint {
namespace {

/// Of one kernel, for each region and direction. Later ones mostly repeat the first.
constexpr unsigned mostAccesses = 3;
constexpr size_t mostPending = 48;

/// The two streams that exist by themselves, and one that stands for all that are supplied: they may be the same.
enum : unsigned { Legacy, PerThread, SuppliedStream, FirstCreated };

/// For each stream: up to which event its work is known to be done.
struct Clock : std::map<unsigned, unsigned> {
    void join(const Clock &other) {
        for (const auto &[stream, order] : other) (*this)[stream] = std::max((*this)[stream], order);
    }
    bool covers(unsigned stream, unsigned order) const { return contains(stream) && at(stream) > order; }
};

struct Access {
    const Event *event;
    const Buffer *buffer;
    bool writes;
};

struct Operation {
    const Event *event;
    unsigned stream;
    std::vector<Access> accesses;
};

bool isSharedWithHost(const Region *region) {
    return region && (region->space == Space::Pinned || region->space == Space::Managed || region->isRegistered);
}

std::vector<Access> accessesOf(const Event &event) {
    std::vector<Access> accesses;
    if (!event.launch) {
        for (const Buffer *buffer : buffersOf(event))
            if (buffer->region)
                accesses.push_back({&event, buffer, buffer == &event.to && event.kind != EventKind::Read});
        return accesses;
    }
    llvm::DenseMap<std::pair<const Region *, EventKind>, unsigned> seen;
    for (const Event *access : event.launch->events) {
        const Region *region = access->to.region;
        const bool isAccess =
            access->kind == EventKind::Read || access->kind == EventKind::Write || access->kind == EventKind::Atomic;
        if (isAccess && region && region->space != Space::Local && region->space != Space::Shared &&
            ++seen[{region, access->kind}] <= mostAccesses)
            accesses.push_back({access, &access->to, access->kind != EventKind::Read});
    }
    return accesses;
}

class Simulation {
public:
    Simulation(const Unit &unit, const Run &run) : unit_(unit), terms_(unit.trace().terms), run_(run) {}

    StreamOrder run() {
        for (const Event *event : run_.events) {
            if (event->kind == EventKind::LeaveModel) return std::move(order_);
            step(*event);
            std::erase_if(pending_, [&](const Operation &op) { return host_.covers(op.stream, op.event->order); });
            if (pending_.size() > mostPending) waitForAll();
        }
        for (const Operation &operation : pending_)
            if (operation.event->launch) order_.unfinished.push_back(operation.event);
        return std::move(order_);
    }

private:
    void step(const Event &event) {
        const std::optional<unsigned> stream = streamOf(event);
        switch (event.kind) {
        case EventKind::Read:
        case EventKind::Write: return useOnHost(event);
        case EventKind::Copy:
        case EventKind::Fill:
            if (!event.api->isCuda()) return useOnHost(event);
            [[fallthrough]];
        case EventKind::Launch:
            if (!stream) return waitForAll();
            enqueue(event, *stream);
            if (blocksHost(event)) host_.join(clocks_[*stream]);
            return;
        case EventKind::Free:
            if (!event.api || !event.api->isCuda()) return useOnHost(event);
            return event.stream && stream ? enqueue(event, *stream) : waitForAll();
        case EventKind::RecordEvent:
            if (!stream || !event.event.term->region) return waitForAll();
            enqueue(event, *stream);
            records_[event.event.term] = {&event, *stream, clocks_[*stream]};
            return;
        case EventKind::WaitForEvent:
            if (!stream || !isKnownEvent(event)) return waitForAll();
            return clocks_[*stream].join(records_[event.event.term].clock);
        case EventKind::Synchronize:
            if (event.event) return isKnownEvent(event) ? host_.join(records_[event.event.term].clock) : waitForAll();
            if (!event.stream || !stream) return waitForAll();
            enqueue(event, *stream);
            return host_.join(clocks_[*stream]);
        case EventKind::ElapsedTime:
            if (const auto record = records_.find(event.event.term);
                record != records_.end() && record->second.event &&
                !host_.covers(record->second.stream, record->second.event->order) &&
                follows(event, *record->second.event))
                order_.earlyTimes.emplace_back(record->second.event, &event);
            return;
        case EventKind::Reset:
        case EventKind::Compute:
        case EventKind::UnseenCall: return waitForAll();
        default: return;
        }
    }

    /// Nothing if it could be any stream.
    std::optional<unsigned> streamOf(const Event &event) {
        if (!event.stream || event.stream.term->is(0))
            return unit_.target().perThreadDefaultStream ? PerThread : Legacy;
        if (event.stream.term->is(1) || event.stream.term->is(2)) return event.stream.term->is(1) ? Legacy : PerThread;
        const Region *handle = event.stream.term->region;
        if (handle && handle->allocation) {
            if (const Argument &flags = handle->allocation->value; flags && flags.term->is(1))
                nonBlocking_.insert(FirstCreated + handle->id);
            return FirstCreated + handle->id;
        }
        if (!isStreamParameter(run_, event.stream.term)) return std::nullopt;
        nonBlocking_.insert(SuppliedStream);
        return SuppliedStream;
    }

    /// Created here, so nothing out of sight has recorded it.
    static bool isKnownEvent(const Event &event) {
        return event.event.term->region && event.event.term->region->allocation;
    }

    static bool blocksHost(const Event &event) {
        if (event.kind != EventKind::Copy)
            return event.kind == EventKind::Fill && !event.stream && isSharedWithHost(event.to.region);
        const auto isOnDevice = [](const Buffer &buffer) {
            return buffer.isSymbol || buffer.isArray || (buffer.region && buffer.region->space == Space::Device) ||
                   (buffer.statedSpace == Space::Device && !isSharedWithHost(buffer.region));
        };
        // A copy to pageable memory waits even if it is asynchronous, and one within the device never does.
        if (event.stream) return !isOnDevice(event.to) && !isSharedWithHost(event.to.region);
        return !isOnDevice(event.to) || !isOnDevice(event.from);
    }

    void enqueue(const Event &event, unsigned stream) {
        Clock &clock = clocks_[stream];
        clock.join(host_);
        for (const auto &[other, theirs] : clocks_)
            if (other != stream && (stream == Legacy || other == Legacy) && !nonBlocking_.contains(stream) &&
                !nonBlocking_.contains(other))
                clock.join(theirs);
        Operation operation{&event, stream, accessesOf(event)};
        for (const Operation &earlier : pending_)
            if (!clock.covers(earlier.stream, earlier.event->order))
                findConflict(earlier, operation, order_.betweenStreams);
        clock[stream] = event.order + 1;
        pending_.push_back(std::move(operation));
    }

    void useOnHost(const Event &event) {
        // Polling a volatile flag is a way to wait.
        if (event.site && event.site->getType().isVolatileQualified()) return waitForAll();
        Operation use{&event, 0, accessesOf(event)};
        std::erase_if(use.accesses, [](const Access &access) { return !isSharedWithHost(access.buffer->region); });
        for (const Operation &earlier : pending_)
            // With the wait that is missing, what follows is in order.
            if (findConflict(earlier, use, order_.withHost)) host_.join(clocks_[earlier.stream]);
    }

    bool follows(const Event &later, const Event &earlier) const {
        return unit_.trace().solver.implies(later.guard, earlier.guard);
    }

    bool findConflict(const Operation &earlier, const Operation &later, std::vector<Conflict> &conflicts) {
        for (const Access &first : earlier.accesses)
            for (const Access &second : later.accesses) {
                const bool bothAtomic =
                    first.event->kind == EventKind::Atomic && second.event->kind == EventKind::Atomic;
                if (first.buffer->region != second.buffer->region || !(first.writes || second.writes) || bothAtomic ||
                    !first.buffer->isCertain || !second.buffer->isCertain || !overlap(first, second) ||
                    !follows(*later.event, *earlier.event))
                    continue;
                conflicts.push_back({first.event, second.event, first.buffer->region});
                return true;
            }
        return false;
    }

    bool overlap(const Access &a, const Access &b) const {
        const auto startsBeforeEndOf = [&](const Access &x, const Access &y) {
            const Term *end = endOfAccess(unit_, *y.event, *y.buffer);
            // Of an access of unknown extent, the first byte is certain.
            if (!end && y.event->kind != EventKind::Free) end = terms_.add(y.buffer->offset, 1);
            return end ? terms_.less(x.buffer->offset, end) : terms_.one();
        };
        if (a.event->height || b.event->height) return a.buffer->offset == b.buffer->offset;
        return unit_.trace()
            .solver
            .findCertain(terms_.all({a.event->guard, b.event->guard}),
                         terms_.all({startsBeforeEndOf(a, b), startsBeforeEndOf(b, a)}))
            .has_value();
    }

    void waitForAll() {
        for (const auto &[stream, clock] : clocks_) host_.join(clock);
    }

    struct Record {
        const Event *event = nullptr;
        unsigned stream = 0;
        Clock clock;
    };

    const Unit &unit_;
    Terms &terms_;
    const Run &run_;
    Clock host_;
    std::map<unsigned, Clock> clocks_;
    std::set<unsigned> nonBlocking_;
    std::map<const Term *, Record> records_;
    std::vector<Operation> pending_;
    StreamOrder order_;
};

} // namespace

StreamOrder orderStreams(const Unit &unit, const Run &run) { return Simulation(unit, run).run(); }

bool isOnDefaultStream(const Event &event) { return !event.stream || event.stream.term->is(0); }

bool isStreamParameter(const Run &run, const Term *stream) {
    return stream->region && llvm::is_contained(run.arguments, stream);
}

} // namespace cudalint
