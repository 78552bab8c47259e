#include "analysis/queries/stream_order.h"

#include "analysis/queries/buffers.h"

#include <map>
#include <set>

namespace cudalint {
namespace {

using Mode = event::Access::Mode;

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
    const auto *launch = event.as<Launch>();
    if (!launch) {
        for (const Buffer *buffer : event.buffers())
            if (buffer->region)
                accesses.push_back({&event, buffer, buffer == event.target() && !event.accesses(Mode::Read)});
        return accesses;
    }
    llvm::DenseMap<std::pair<const Region *, Mode>, unsigned> seen;
    for (const Event *inKernel : launch->events) {
        const auto *access = inKernel->as<event::Access>();
        const Region *region = access ? access->buffer.region : nullptr;
        if (region && region->space != Space::Local && region->space != Space::Shared &&
            ++seen[{region, access->mode}] <= mostAccesses)
            accesses.push_back({inKernel, &access->buffer, access->mode != Mode::Read});
    }
    return accesses;
}

class Simulation {
public:
    Simulation(const Trace &trace, const Run &run) : trace_(trace), terms_(trace.terms), run_(run) {}

    StreamOrder run() {
        for (const Event *event : run_.events) {
            if (event->is<event::LeaveModel>()) return std::move(order_);
            step(*event);
            std::erase_if(pending_, [&](const Operation &op) { return host_.covers(op.stream, op.event->order); });
            if (pending_.size() > mostPending) waitForAll();
        }
        for (const Operation &operation : pending_)
            if (operation.event->is<Launch>()) order_.unfinished.push_back(operation.event);
        return std::move(order_);
    }

private:
    void step(const Event &event) {
        if (event.is<event::Access, event::Copy, event::Fill, event::Release>() &&
            !(event.api && event.api->isCuda())) {
            if (!event.accesses(Mode::Atomic)) useOnHost(event);
            return;
        }
        if (event.is<event::Copy, event::Fill, Launch>()) return issue(event);
        if (const auto *release = event.as<event::Release>()) return release->stream ? issue(event) : waitForAll();
        if (event.is<event::EventRecord>()) return record(event);
        if (const auto *wait = event.as<event::StreamWait>()) return waitOnStream(*wait);
        if (event.is<event::HostWait>()) return waitOnHost(event);
        if (event.is<event::TimeReading>()) return readTime(event);
        if (event.is<event::Reset, event::Computation, event::UnseenCall>()) waitForAll();
    }

    void issue(const Event &event) {
        const std::optional<unsigned> stream = streamOf(event.stream());
        if (!stream) return waitForAll();
        enqueue(event, *stream);
        if (blocksHost(event)) host_.join(clocks_[*stream]);
    }

    void record(const Event &event) {
        const auto &recording = event.get<event::EventRecord>();
        const std::optional<unsigned> stream = streamOf(recording.stream);
        if (!stream || !recording.event.term->region) return waitForAll();
        enqueue(event, *stream);
        records_[recording.event.term] = {&event, *stream, clocks_[*stream]};
    }

    void waitOnStream(const event::StreamWait &wait) {
        const std::optional<unsigned> stream = streamOf(wait.stream);
        if (!stream || !isKnownEvent(wait.event)) return waitForAll();
        clocks_[*stream].join(records_[wait.event.term].clock);
    }

    void waitOnHost(const Event &event) {
        const auto &wait = event.get<event::HostWait>();
        if (wait.event) return isKnownEvent(wait.event) ? host_.join(records_[wait.event.term].clock) : waitForAll();
        const std::optional<unsigned> stream = streamOf(wait.stream);
        if (!wait.stream || !stream) return waitForAll();
        enqueue(event, *stream);
        host_.join(clocks_[*stream]);
    }

    void readTime(const Event &event) {
        const auto found = records_.find(event.get<event::TimeReading>().event.term);
        if (found == records_.end()) return;
        const Record &last = found->second;
        if (last.event && !host_.covers(last.stream, last.event->order) && follows(event, *last.event))
            order_.earlyTimes.emplace_back(last.event, &event);
    }

    /// Nothing if it could be any stream.
    std::optional<unsigned> streamOf(const Argument &stream) {
        if (!stream || stream.term->is(0)) return trace_.hasPerThreadDefaultStream ? PerThread : Legacy;
        if (stream.term->is(1) || stream.term->is(2)) return stream.term->is(1) ? Legacy : PerThread;
        const Region *handle = stream.term->region;
        if (handle && handle->allocation) {
            const auto *creation = handle->allocation->as<event::HandleCreation>();
            if (creation && creation->flags && creation->flags.term->is(1))
                nonBlocking_.insert(FirstCreated + handle->id);
            return FirstCreated + handle->id;
        }
        if (!isStreamParameter(run_, stream.term)) return std::nullopt;
        nonBlocking_.insert(SuppliedStream);
        return SuppliedStream;
    }

    /// Created here, so nothing out of sight has recorded it.
    static bool isKnownEvent(const Argument &handle) { return handle.term->region && handle.term->region->allocation; }

    static bool blocksHost(const Event &event) {
        if (const auto *fill = event.as<event::Fill>()) return !fill->stream && isSharedWithHost(fill->to.region);
        const auto *copy = event.as<event::Copy>();
        if (!copy) return false;
        const auto isOnDevice = [](const Buffer &buffer) {
            return buffer.isSymbol || buffer.isArray || (buffer.region && buffer.region->space == Space::Device) ||
                   (buffer.statedSpace == Space::Device && !isSharedWithHost(buffer.region));
        };
        // A copy to pageable memory waits even if it is asynchronous, and one within the device never does.
        if (copy->stream) return !isOnDevice(copy->to) && !isSharedWithHost(copy->to.region);
        return !isOnDevice(copy->to) || !isOnDevice(copy->from);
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
        if (event.site && event.site->type->isVolatile) return waitForAll();
        Operation use{&event, 0, accessesOf(event)};
        std::erase_if(use.accesses, [](const Access &access) { return !isSharedWithHost(access.buffer->region); });
        for (const Operation &earlier : pending_)
            // With the wait that is missing, what follows is in order.
            if (findConflict(earlier, use, order_.withHost)) host_.join(clocks_[earlier.stream]);
    }

    bool follows(const Event &later, const Event &earlier) const {
        return trace_.solver.implies(later.guard, earlier.guard);
    }

    bool findConflict(const Operation &earlier, const Operation &later, std::vector<Conflict> &conflicts) {
        for (const Access &first : earlier.accesses)
            for (const Access &second : later.accesses) {
                const bool bothAtomic = first.event->accesses(Mode::Atomic) && second.event->accesses(Mode::Atomic);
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
            const Term *end = endOfAccess(trace_, *y.event, *y.buffer);
            // Of an access of unknown extent, the first byte is certain.
            if (!end && !y.event->is<event::Release>()) end = terms_.add(y.buffer->offset, 1);
            return end ? terms_.less(x.buffer->offset, end) : terms_.one();
        };
        if (a.event->extent().height || b.event->extent().height) return a.buffer->offset == b.buffer->offset;
        return trace_.solver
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

    const Trace &trace_;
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

StreamOrder orderStreams(const Trace &trace, const Run &run) { return Simulation(trace, run).run(); }

bool isOnDefaultStream(const Event &event) {
    const Argument stream = event.stream();
    return !stream || stream.term->is(0);
}

bool isStreamParameter(const Run &run, const Term *stream) {
    return stream->region && llvm::is_contained(run.arguments, stream);
}

} // namespace cudalint
