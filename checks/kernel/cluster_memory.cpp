#include "checks/check.h"
#include "checks/flow_findings.h"
#include "checks/kernel/certain_faults.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/wording.h"

#include <map>

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
A block may use the shared memory of another in its cluster only while that one is running. So it takes a
`cluster.sync()` before the first use, and one after the last, before any block can end.

```cuda
cluster.sync();
out[i] = *cluster.map_shared_rank(&total, rank ^ 1);
}                                                        // needs cluster.sync() before it
```

`__syncthreads()` orders nothing for another block, so this also finds two blocks that use one element between the
same two barriers of the cluster, a rank that the cluster does not have, and an element past the end of the array.
)";

using event::Access;
using Mode = Access::Mode;

class ClusterWatch {
public:
    ClusterWatch(const Unit &unit, Replay &replay, Sightings &sightings)
        : unit_(unit), replay_(replay), sightings_(sightings) {}

    void run() {
        Index shape{};
        for (int axis = 0; axis < 3; ++axis)
            shape[axis] = replay_.numberOf(replay_.kernel.launch.cluster[axis]).value_or(0);
        blocks_ = shape[0] * shape[1] * shape[2];
        for (rank_ = 0; rank_ < blocks_; ++rank_) {
            last_ = {};
            replay_.run({rank_ % shape[0], rank_ / shape[0] % shape[1], rank_ / shape[0] / shape[1]},
                        [&](const Event &event, const Lanes &active) { visit(event, active); });
            if (last_.event && last_.phase == replay_.phase().grid && !replay_.isCutShort())
                report(last_, "{0} uses {1} of another block, which may have ended",
                       "no barrier of the cluster follows");
        }
        // Sizes for which no block looks at another say nothing.
        for (const Event *event : replay_.kernel.launch.events)
            if (!remote_.contains(event) && event->is<event::PeerAccess>()) replay_.discount(event);
    }

private:
    struct Use {
        const Event *event = nullptr;
        const Access *access = nullptr;
        int64_t rank = 0;
        size_t thread = 0;
        unsigned phase = 0;
    };

    void visit(const Event &event, const Lanes &active) {
        const auto *peer = event.as<event::PeerAccess>();
        const Access *access = peer ? &peer->access : event.as<Access>();
        if (!access || !sightings_.empty()) return;
        const Lanes owner = peer ? replay_.valueOf(peer->rank) : Lanes::uniform(rank_);
        const Lanes &offset = replay_.valueOf(access->buffer.offset);
        const Term *size = access->buffer.region->size;
        for (size_t thread = 0; thread < replay_.threads(); ++thread) {
            // Whatever the data, an access through a mapped address is meant to happen, and to reach another block.
            if (!active.mayHold(thread)) continue;
            const Use use{&event, access, rank_, thread, replay_.phase().grid};
            if (blocks_ > 1 && (!owner.isKnown(thread) || owner.value(thread) != rank_)) {
                last_ = use;
                remote_.insert(&event);
                if (use.phase == 0)
                    report(use, "{0} uses {1} of another block, which may not have started",
                           "no barrier of the cluster comes before");
            }
            if (!active.holds(thread) || !owner.isKnown(thread)) continue;
            if (owner.value(thread) < 0 || owner.value(thread) >= blocks_)
                report(use, "{0} uses {1} of a block that its cluster does not have",
                       phrase("the rank is {0}, and there are {1}", owner.value(thread), counted(blocks_, "block")));
            if (!offset.isKnown(thread)) continue;
            if (peer && size && size->op == Op::Constant && offset.value(thread) >= size->value)
                report(use, "{0} goes past the end of {1} in another block",
                       phrase("it is at byte {0} of {1}", offset.value(thread), toString(size->value)));
            meet(uses_[{access->buffer.region, owner.value(thread), offset.value(thread), use.phase}], use);
        }
    }

    void meet(llvm::SmallVector<Use, 2> &earlier, const Use &use) {
        for (const Use &other : earlier) {
            const bool oneReads = (other.access->mode == Mode::Read) != (use.access->mode == Mode::Read);
            const bool bothAtomic = other.access->scope != Scope::Thread && use.access->scope != Scope::Thread;
            const bool oneUpdates = (other.access->mode == Mode::Atomic) != (use.access->mode == Mode::Atomic);
            if (other.rank == use.rank || bothAtomic || (!oneReads && !oneUpdates)) continue;
            const bool isRemote = use.event->is<event::PeerAccess>();
            report(isRemote ? use : other, "blocks of {0} race on {1}",
                   phrase("the block of rank {0} uses the same element, and no barrier of the cluster lies between",
                          (isRemote ? other : use).rank),
                   isRemote ? other.event : use.event);
        }
        if (earlier.empty() || earlier.back().event != use.event || earlier.back().rank != use.rank)
            earlier.push_back(use);
    }

    void report(const Use &use, const char *message, const std::string &cause, const Event *other = nullptr) {
        if (!sightings_.empty()) return;
        Finding finding =
            findingInKernel(unit_, *use.event, phrase(message, nameOf(*use.event), nameOf(use.access->buffer.region)),
                            {.restsOnLaunch = true});
        finding.witness = {
            phrase("{0} of the block of rank {1} gets here; {2}", replay_.nameOfThread(use.thread), use.rank, cause)};
        if (other) finding.notes.push_back({placeOf(unit_, *other), "the other block uses it here"});
        sightings_.push_back(
            {{&replay_.kernel, {use.event, nullptr}}, std::move(finding), {other ? Harm::Race : Harm::BadAccess}});
    }

    const Unit &unit_;
    Replay &replay_;
    Sightings &sightings_;
    int64_t blocks_ = 0;
    int64_t rank_ = 0;
    /// The present block's last use of another's memory.
    Use last_;
    llvm::DenseSet<const Event *> remote_;
    /// By region, rank, offset and phase.
    std::map<std::tuple<const Region *, int64_t, int64_t, unsigned>, llvm::SmallVector<Use, 2>> uses_;
};

Findings findIn(const Unit &unit, const KernelRun &kernel) {
    llvm::DenseSet<const Region *> mapped;
    for (const Event *event : kernel.launch.events)
        if (const auto *peer = event->as<event::PeerAccess>()) mapped.insert(peer->access.buffer.region);
    // Blocks may wait for each other by a flag or a barrier object too.
    const auto mayOrderBlocks = [](const Event *event) {
        const auto *use = event->as<event::BarrierUse>();
        return event->is<event::Handshake>() || (use && !use->isNumbered && !use->object->has(Address));
    };
    if (mapped.empty() || !kernel.launch.isComplete || llvm::any_of(kernel.launch.events, mayOrderBlocks)) return {};
    const Events events = kernel.select([&](const Event &event) {
        return event.is<event::PeerAccess, event::Barrier>() || (isAccess(event) && mapped.contains(event.region()));
    });
    return findCertainFaults(
        unit, kernel, {events, Reach::FirstAndLastPhases},
        [&](Replay &replay, Sightings &sightings) { ClusterWatch(unit, replay, sightings).run(); });
}

const RegisteredCheck
    check({.name = "cluster-memory",
           .category = "kernel",
           .severity = Severity::Error,
           .summary = "A block uses another's shared memory with no barrier of the cluster around that",
           .explanation = explanation,
           .run = [](const Unit &unit) { return findInKernels(unit, findIn); }});

} // namespace
} // namespace cudalint
