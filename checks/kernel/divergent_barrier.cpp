#include "checks/check.h"
#include "checks/flow_findings.h"
#include "checks/kernel/certain_faults.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/wording.h"

#include <bitset>

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
Every thread of a block that is still running must reach the same `__syncthreads()`. If some go past it, the block hangs,
or the barrier pairs up with a later one and orders the wrong things.

```cuda
if (threadIdx.x < 32) fold(cells);                        // fold() has a barrier
for (int i = threadIdx.x; i < n; i += blockDim.x) {       // some threads loop once more
    ...
    __syncthreads();
}
```

Move the barrier out of the branch, or give the loop a count that is the same for the whole block. A thread that returns,
and touches no memory and no other barrier on its way, counts as arrived. Tests of data are not judged.
Whole warps that wait in different branches break the rule too, but today's GPUs pair them up, so that is for `strict`.
)";

bool isBlockBarrier(const Event &event) {
    const auto *barrier = event.as<event::Barrier>();
    return barrier && barrier->scope >= Scope::Block && barrier->isCertain;
}

class BarrierWatch {
public:
    BarrierWatch(const Unit &unit, Replay &replay) : unit_(unit), replay_(replay), skipped_(replay.threads()) {}

    void visit(const Event &event, const Lanes &active) {
        const bool isBarrier = isBlockBarrier(event);
        bool pairsUp = false;
        for (size_t thread = 0; thread < skipped_.size() && anySkipped_ && !fault_; ++thread) {
            Skipped &skipped = skipped_[thread];
            if (!skipped.barrier || !active.holds(thread)) continue;
            if (!skipped.goesOnTo) skipped.goesOnTo = &event;
            if (!isBarrier && skipped.isWholeWarp) continue;
            // The hardware counts warps, whichever barrier they come to.
            const bool isPaired = isBarrier && skipped.isWholeWarp && !active.mayHold(skipped.waiter);
            if (!isPaired) fault_ = describe(thread);
            if (isPaired && !paired_) paired_ = describe(thread);
            if (isPaired && --skipped.count == 0) skipped = {};
            pairsUp |= isPaired;
        }
        if (isBarrier && !pairsUp && active.size() > 1) noteSkipping(event, active);
    }

    std::optional<Sighting> finish() {
        for (size_t thread = 0; thread < skipped_.size() && !fault_; ++thread)
            if (skipped_[thread].goesOnTo && !replay_.isCutShort()) fault_ = describe(thread);
        if (fault_ || !paired_) return std::move(fault_);
        paired_->finding.isForStrict = true;
        return std::move(paired_);
    }

private:
    struct Skipped {
        const Event *barrier = nullptr;
        size_t waiter = 0;
        bool isWholeWarp = false;
        /// The first thing that the thread does instead.
        const Event *goesOnTo = nullptr;
        /// How many barriers it is behind.
        unsigned count = 1;
    };

    void noteSkipping(const Event &barrier, const Lanes &active) {
        std::optional<size_t> waiter;
        std::bitset<lanesPerWarp> warpsThatWait;
        for (size_t thread = skipped_.size(); thread-- > 0;) {
            if (active.holds(thread)) waiter = thread;
            if (active.mayHold(thread)) warpsThatWait.set(thread / lanesPerWarp);
        }
        // Of a block that is only imagined, each row may be a warp.
        const KernelRun &kernel = replay_.kernel;
        const bool takesWholeRows = kernel.isImagined() && kernel.launch.block[0].term->op != Op::Constant &&
                                    !restsOn(kernel.guardOf(barrier), kernel.launch.threadIndex[0]);
        for (size_t thread = 0; waiter && thread < skipped_.size(); ++thread) {
            if (active.mayHold(thread)) continue;
            if (skipped_[thread].barrier) {
                ++skipped_[thread].count;
                continue;
            }
            skipped_[thread] = {&barrier, *waiter, takesWholeRows || !warpsThatWait[thread / lanesPerWarp]};
            anySkipped_ = true;
        }
    }

    Sighting describe(size_t thread) const {
        const KernelRun &kernel = replay_.kernel;
        const Skipped &skipped = skipped_[thread];
        const Event &next = *skipped.goesOnTo;
        Finding finding = findingInKernel(unit_, *skipped.barrier,
                                          phrase("only some threads of {0} reach this barrier", nameOf(next)));
        finding.witness = {phrase("{0} waits here while {1} goes on",
                                  replay_.nameOfThread(skipped.waiter, replay_.block()), replay_.nameOfThread(thread))};
        finding.notes.push_back({placeOf(unit_, next), isBlockBarrier(next) ? "the other thread waits here instead"
                                                                            : "the other thread gets here"});
        finding.causes.push_back(causeOf(next.inLaunch));
        const Term *test = kernel.trace.terms.beyond(skipped.barrier->guard, next.guard);
        const auto isTested = [&](const Term *index) { return index->op == Op::Symbol && restsOn(test, index); };
        return {{.subject = &kernel,
                 .events = {skipped.barrier, nullptr},
                 .needs = Replay::Once | Replay::SeveralThreads,
                 .spansRows = llvm::any_of(llvm::drop_begin(kernel.launch.threadIndex), isTested)},
                std::move(finding),
                {.harm = Harm::Divergence, .blocks = {{replay_.block(), replay_.block()}}}};
    }

    const Unit &unit_;
    Replay &replay_;
    std::vector<Skipped> skipped_;
    bool anySkipped_ = false;
    std::optional<Sighting> fault_;
    /// Whole warps wait at another barrier instead.
    std::optional<Sighting> paired_;
};

void look(const Unit &unit, Replay &replay, Sightings &sightings) {
    for (const Index &block : replay.scenario.cornerBlocks()) {
        BarrierWatch watch(unit, replay);
        replay.run(block, [&](const Event &event, const Lanes &active) { watch.visit(event, active); });
        std::optional<Sighting> sighting = watch.finish();
        if (sighting) return sightings.push_back(std::move(*sighting));
    }
}

Findings findIn(const Unit &unit, const KernelRun &kernel) {
    const auto mayDiverge = [&](const Event &event) {
        return isBlockBarrier(event) && (event.loop != kernel.event.loop || kernel.guardOf(event)->has(Ranging));
    };
    if (kernel.select(mayDiverge).empty()) return {};
    // Of the accesses that the same threads make between two barriers, one shows as much as all.
    llvm::DenseSet<const Term *> guards;
    const Events events = kernel.select([&](const Event &event) {
        if (isBlockBarrier(event)) guards.clear();
        return isBlockBarrier(event) || (isCommonAccess(event) && guards.insert(event.guard).second);
    });
    return findCertainFaults(unit, kernel, {events, Reach::FirstAndLast, {.isRagged = true}},
                             std::bind_front(look, std::cref(unit)));
}

const RegisteredCheck check({.name = "divergent-barrier",
                             .category = "kernel",
                             .severity = Severity::Error,
                             .summary = "Some running threads of a block skip a barrier",
                             .explanation = explanation,
                             .run = [](const Unit &unit) { return findInKernels(unit, findIn); }});

} // namespace
} // namespace cudalint
