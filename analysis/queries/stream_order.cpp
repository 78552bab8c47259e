#include "analysis/queries/stream_order.h"

#include "analysis/queries/buffers.h"
#include "analysis/queries/captures.h"
#include "analysis/queries/judge/conditions.h"
#include "analysis/trace/tensor.h"

#include <llvm/Support/SaveAndRestore.h>

#include <map>
#include <set>

namespace cudalint {
namespace {

using Mode = event::Access::Mode;
using Timing = event::Computation::Timing;

/// Of one kernel, for each region and direction. Later ones mostly repeat the first.
constexpr unsigned mostAccesses = 3;
constexpr size_t mostPending = 48;
constexpr size_t mostWaitsToSkip = 4;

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
    /// Its place in the simulation, where the body of a loop comes twice.
    unsigned time = 0;
    bool isStaged = false;
};

bool isSharedWithHost(const Region *region) {
    return region && (region->space == Space::Pinned || region->space == Space::Managed || region->isRegistered);
}

bool hasTiming(const Event &event, Timing timing) {
    return event.is<event::Computation>() && event.get<event::Computation>().timing == timing;
}

bool isUpToInputs(const Term *test) { return test->has(Supplied) && !test->has(Ranging | Data | Opaque); }

std::vector<Access> accessesOf(const Event &event) {
    std::vector<Access> accesses;
    if (const auto *computation = event.as<event::Computation>()) {
        for (const event::Operand &operand : computation->operands)
            if (operand.region && !operand.isImmediate) accesses.push_back({&event, &operand, operand.writes});
        return accesses;
    }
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
        // A volatile flag is meant to be changed while the kernel runs.
        if (isSharedWithHost(region) && inKernel->site && inKernel->site->type->isVolatile) continue;
        if (region && region->space != Space::Local && region->space != Space::Shared &&
            ++seen[{region, access->mode}] <= mostAccesses)
            accesses.push_back({inKernel, &access->buffer, access->mode != Mode::Read});
    }
    return accesses;
}

/// The outermost loop around the event that lies inside `outer`; null if there is none.
const LoopNest *loopInside(const LoopNest *outer, const Event *event) {
    const LoopNest *loop = event->loop == outer ? nullptr : event->loop;
    while (loop && loop->outer != outer) loop = loop->outer;
    return loop;
}

/// For `if (!stream) create(&stream)`: the one that an earlier call made is of the same kind.
const Region *createdHandle(const Term *handle) {
    if (handle->op == Op::Choice && handle->operands[0]->op == Op::IsZero &&
        handle->operands[0]->operands[0] == handle->operands[2])
        handle = handle->operands[1];
    return handle->region && handle->region->allocation ? handle->region : nullptr;
}

class Simulation {
public:
    /// With `skipped`, it is of the inputs for which that wait does not happen.
    Simulation(const Trace &trace, const Run &run, const Event *skipped)
        : trace_(trace), terms_(trace.terms), run_(run), skipped_(skipped), captures_(capturesOf(trace, run)) {
        for (const Capture &capture : captures_) captured_.insert_range(capture.work);
    }

    StreamOrder run() {
        pass(run_.events, nullptr);
        for (const Operation &operation : pending_)
            if (operation.event->is<Launch>() && !hasLeftModel_) order_.unfinished.push_back(operation.event);
        return std::move(order_);
    }

private:
    /// The second pass over a loop's body, which stands for the iteration after any one.
    struct Repeat {
        const LoopNest *loop;
        /// When the first pass began, and when this one did.
        unsigned first;
        unsigned second;
    };

    void pass(llvm::ArrayRef<const Event *> events, const LoopNest *outer) {
        while (!events.empty() && !hasLeftModel_) {
            const LoopNest *loop = loopInside(outer, events.front());
            if (!loop) {
                take(*events.consume_front());
                continue;
            }
            const auto body = events.take_while([&](const Event *event) { return loopInside(outer, event) == loop; });
            events = events.drop_front(body.size());
            const unsigned start = time_ + 1;
            pass(body, loop);
            if (repeat_ || pending_.empty() || pending_.back().time < start) continue;
            const llvm::SaveAndRestore again(repeat_, std::optional(Repeat{loop, start, time_ + 1}));
            pass(body, loop);
        }
    }

    void take(const Event &event) {
        hasLeftModel_ = leavesModel(event);
        if (hasLeftModel_ || captured_.contains(&event) ||
            (skipped_ && terms_.decide(skipped_->guard, event.guard) == true))
            return;
        ++time_;
        step(event);
        std::erase_if(pending_, [&](const Operation &op) { return host_.covers(op.stream, op.time); });
        if (pending_.size() > mostPending) waitForAll();
    }

    bool leavesModel(const Event &event) const {
        if (event.is<event::CaptureBegin>()) return !std::ranges::find(captures_, &event, &Capture::begin)->isExact;
        const Capture *capture = event.is<event::GraphLaunch>() ? captureOf(captures_, run_, event) : nullptr;
        return event.is<event::LeaveModel>() || (event.is<event::GraphLaunch>() && !(capture && capture->isExact));
    }

    /// The branches of a graph run beside each other, as its streams would have.
    void checkBranches(const Capture &capture) {
        Simulation graph(trace_, run_, nullptr);
        graph.captured_.clear();
        graph.pass(capture.work, capture.begin->loop);
        llvm::append_range(order_.betweenStreams, graph.order_.betweenStreams);
    }

    std::vector<Access> accessesOfWork(const Event &event) const {
        if (!event.is<event::GraphLaunch>()) return accessesOf(event);
        std::vector<Access> accesses;
        for (const Event *work : captureOf(captures_, run_, event)->work)
            llvm::append_range(accesses, accessesOf(*work));
        return accesses;
    }

    void step(const Event &event) {
        const bool isOfCuda = event.api && event.api->isCuda();
        if (event.is<event::Access, event::Copy, event::Fill, event::Release>() && !isOfCuda) {
            if (!event.accesses(Mode::Atomic)) useOnHost(event);
            return;
        }
        if (hasTiming(event, Timing::OnHost)) return useOnHost(event);
        if (event.is<event::CaptureBegin>() && !repeat_ && !skipped_)
            checkBranches(*std::ranges::find(captures_, &event, &Capture::begin));
        // It is in order with all work on both devices.
        if (event.is<event::Copy>() && event.api->name.ends_with("Peer")) return waitForAll();
        if (event.is<event::Copy, event::Fill, Launch, event::GraphLaunch, event::StreamWork, event::Computation>() ||
            (event.is<event::Allocation>() && event.stream()))
            return issue(event);
        if (event.is<event::Release>()) return release(event);
        if (event.is<event::EventRecord>()) return record(event);
        if (const auto *wait = event.as<event::StreamWait>()) return waitOnStream(*wait);
        if (event.is<event::HostWait>()) return waitOnHost(event);
        if (event.is<event::TimeReading>()) return readTime(event);
        if (event.is<event::Reset, event::UnseenCall>()) waitForAll();
        // These take far longer than the last step of a copy.
        if (isOfCuda && event.is<event::Allocation, event::HandleCreation>())
            std::erase_if(pending_, std::mem_fn(&Operation::isStaged));
    }

    void release(const Event &event) {
        if (event.stream()) return issue(event);
        // Memory from a pool goes back at once, whatever is at work on it.
        if (const Region *region = event.region(); region && region->allocation && region->allocation->stream()) {
            const Operation use{&event, 0, accessesOf(event)};
            for (const Operation &earlier : pending_)
                if (!earlier.event->is<event::Allocation>() && findConflict(earlier, use, order_.withHost)) break;
        }
        if (event.api->releasedBy != "cudaStreamDestroy" && event.api->releasedBy != "cudaEventDestroy") waitForAll();
    }

    void issue(const Event &event) {
        const std::optional<unsigned> stream = streamOf(event.stream());
        if (!stream) return waitForAll();
        enqueue(event, *stream);
        if (!blocksHost(event)) return;
        Clock done = clocks_[*stream];
        pending_.back().isStaged = isStaged(event);
        if (pending_.back().isStaged) done[*stream] = time_;
        host_.join(done);
    }

    /// It returns once the data is on its way.
    static bool isStaged(const Event &event) {
        const auto *copy = event.as<event::Copy>();
        return copy && !copy->stream && copy->to.region && copy->to.region->space == Space::Device &&
               copy->from.region && copy->from.region->space == Space::Host && !copy->from.region->isRegistered;
    }

    void record(const Event &event) {
        const auto &recording = event.get<event::EventRecord>();
        const std::optional<unsigned> stream = streamOf(recording.stream);
        if (!stream || !recording.event.term->region) return waitForAll();
        enqueue(event, *stream);
        records_[recording.event.term] = {&event, *stream, clocks_[*stream], time_};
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
        if (!wait.stream) return waitForDevice(event.device);
        if (!stream) return waitForAll();
        enqueue(event, *stream);
        host_.join(clocks_[*stream]);
    }

    void readTime(const Event &event) {
        const auto found = records_.find(event.get<event::TimeReading>().event.term);
        if (found == records_.end()) return;
        const Record &last = found->second;
        if (last.event && !repeat_ && !host_.covers(last.stream, last.time) &&
            trace_.solver.implies(event.guard, last.event->guard))
            order_.earlyTimes.emplace_back(last.event, &event);
    }

    /// Nothing if it could be any stream.
    std::optional<unsigned> streamOf(const Argument &stream) {
        if (!stream || stream.term->is(0)) return trace_.hasPerThreadDefaultStream ? PerThread : Legacy;
        if (stream.term->is(1) || stream.term->is(2)) return stream.term->is(1) ? Legacy : PerThread;
        if (const Region *handle = createdHandle(stream.term)) {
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
        if (!copy) return hasTiming(event, Timing::Blocking);
        const auto isOnDevice = [](const Buffer &buffer) {
            return buffer.isSymbol || buffer.isArray || (buffer.region && buffer.region->space == Space::Device) ||
                   (buffer.statedSpace == Space::Device && !isSharedWithHost(buffer.region));
        };
        if (copy->to.statedSpace == Space::Host && copy->from.statedSpace == Space::Host) return true;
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
        Operation operation{&event, stream, accessesOfWork(event), time_};
        const bool isMadeNonBlocking = stream >= FirstCreated && nonBlocking_.contains(stream);
        for (const Operation &earlier : pending_)
            if (!skipped_ && !clock.covers(earlier.stream, earlier.time) && (!earlier.isStaged || isMadeNonBlocking))
                findConflict(earlier, operation, order_.betweenStreams);
        clock[stream] = time_ + 1;
        pending_.push_back(std::move(operation));
    }

    void useOnHost(const Event &event) {
        // Polling a volatile flag is a way to wait.
        if (event.site && event.site->type->isVolatile) return waitForAll();
        Operation use{&event, 0, accessesOf(event)};
        // MPI gets at device memory too.
        if (!event.is<event::Computation>())
            std::erase_if(use.accesses, [](const Access &access) { return !isSharedWithHost(access.buffer->region); });
        for (const Operation &earlier : pending_)
            // With the wait that is missing, what follows is in order.
            if (!earlier.isStaged && findConflict(earlier, use, order_.withHost)) host_.join(clocks_[earlier.stream]);
    }

    /// The use comes whenever the work does, or the work whenever the use does. Two tests that have nothing to do with
    /// each other may exclude each other by the caller's contract.
    bool bothHappen(const Term *work, const Term *use) const {
        Solver &solver = trace_.solver;
        if (skipped_) {
            const Term *without = terms_.all({use, terms_.negate(skipped_->guard)});
            return isUpToInputs(terms_.beyond(skipped_->guard, use)) && solver.implies(without, work) &&
                   solver.isPossible(without);
        }
        if (solver.implies(use, work)) return true;
        TermList tests = conjunctsOf(use);
        llvm::erase_if(tests, [](const Term *test) { return test->has(Ranging); });
        return !terms_.beyond(work, use)->has(Opaque) && solver.implies(work, terms_.all(tests)) &&
               solver.mayHold(terms_.all({work, use}));
    }

    /// It is the same buffer in the next iteration, and where it is accessed then can be told.
    bool carriesOver(const Buffer &buffer) const {
        const unsigned start = repeat_->loop->iteration->id;
        const auto isKnown = [&](const Term *unknown) {
            return unknown->has(Ranging) || unknown->newestVarying < start;
        };
        return (buffer.region->address->id < start || (buffer.region->isSupplied && buffer.region->variable)) &&
               llvm::all_of(symbolsOf(buffer.offset), isKnown);
    }

    bool findConflict(const Operation &earlier, const Operation &later, std::vector<Conflict> &conflicts) {
        const bool isAcross = repeat_ && earlier.time >= repeat_->first && earlier.time < repeat_->second;
        Substitution next;
        if (isAcross) next[repeat_->loop->iteration] = terms_.add(repeat_->loop->iteration, 1);
        for (const Access &first : earlier.accesses)
            for (const Access &second : later.accesses) {
                const bool bothAtomic = first.event->accesses(Mode::Atomic) && second.event->accesses(Mode::Atomic);
                if (first.buffer->region != second.buffer->region || !(first.writes || second.writes) || bothAtomic ||
                    !first.buffer->isCertain || !second.buffer->isCertain ||
                    (isAcross && !(carriesOver(*first.buffer) && carriesOver(*second.buffer))) ||
                    !overlap(first, second, next) ||
                    !bothHappen(earlier.event->guard, inNext(later.event->guard, next)))
                    continue;
                // The first pass has found the others.
                if (!repeat_ || isAcross)
                    conflicts.push_back({first.event, second.event, first.buffer->region, isAcross, skipped_,
                                         earlier.isStaged, earlier.event, later.event});
                return true;
            }
        return false;
    }

    const Term *inNext(const Term *term, Substitution &next) const {
        return term && !next.empty() ? terms_.substitute(term, next) : term;
    }

    /// `next` applies to the second.
    bool overlap(const Access &a, const Access &b, Substitution &next) const {
        const auto endOf = [&](const Access &access) {
            const Term *end = endOfAccess(trace_, *access.event, *access.buffer);
            // Of an access of unknown extent, the first byte is certain.
            return end || access.event->is<event::Release, event::Allocation>() ? end
                                                                                : terms_.add(access.buffer->offset, 1);
        };
        const auto isBefore = [&](const Term *start, const Term *end) {
            return end ? terms_.less(start, end) : terms_.one();
        };
        const Term *second = inNext(b.buffer->offset, next);
        if (a.event->extent().height || b.event->extent().height) return a.buffer->offset == second;
        return findCertain(trace_, terms_.all({a.event->guard, inNext(b.event->guard, next)}),
                           terms_.all({isBefore(a.buffer->offset, inNext(endOf(b), next)), isBefore(second, endOf(a))}))
            .has_value();
    }

    void waitForAll() {
        for (const auto &[stream, clock] : clocks_) host_.join(clock);
    }

    /// The streams that were made on another device go on.
    void waitForDevice(const Term *device) {
        for (const auto &[stream, clock] : clocks_) {
            const Event *creation = stream >= FirstCreated ? trace_.regions[stream - FirstCreated].allocation : nullptr;
            if (!creation || !creation->device || !terms_.equal(creation->device, device)->is(0)) host_.join(clock);
        }
    }

    struct Record {
        const Event *event = nullptr;
        unsigned stream = 0;
        Clock clock;
        unsigned time = 0;
    };

    const Trace &trace_;
    Terms &terms_;
    const Run &run_;
    const Event *skipped_;
    std::vector<Capture> captures_;
    llvm::DenseSet<const Event *> captured_;
    unsigned time_ = 0;
    std::optional<Repeat> repeat_;
    bool hasLeftModel_ = false;
    Clock host_;
    std::map<unsigned, Clock> clocks_;
    std::set<unsigned> nonBlocking_;
    std::map<const Term *, Record> records_;
    std::vector<Operation> pending_;
    StreamOrder order_;
};

} // namespace

StreamOrder orderStreams(const Trace &trace, const Run &run) {
    StreamOrder order = Simulation(trace, run, nullptr).run();
    llvm::SmallPtrSet<const Term *, mostWaitsToSkip> skipped;
    for (const auto &[index, wait] : llvm::enumerate(run.events)) {
        if (!wait->is<event::HostWait>() || wait->guard->is(1) || skipped.size() == mostWaitsToSkip) continue;
        const auto mayComeWithoutIt = [&](const Event *later) {
            return later->is<event::Access, event::Copy, event::Fill>() && isSharedWithHost(later->region()) &&
                   isUpToInputs(trace.terms.beyond(wait->guard, later->guard));
        };
        if (llvm::none_of(llvm::drop_begin(run.events, index), mayComeWithoutIt) || !skipped.insert(wait->guard).second)
            continue;
        for (const Conflict &conflict : Simulation(trace, run, wait).run().withHost)
            if (std::ranges::find(order.withHost, conflict.later, &Conflict::later) == order.withHost.end())
                order.withHost.push_back(conflict);
    }
    return order;
}

bool isOnDefaultStream(const Event &event) {
    const Argument stream = event.stream();
    return !stream || stream.term->is(0);
}

bool isStreamParameter(const Run &run, const Term *stream) {
    return stream->region &&
           (llvm::is_contained(run.arguments, stream) || (run.torch && llvm::is_contained(run.torch->streams, stream)));
}

} // namespace cudalint
