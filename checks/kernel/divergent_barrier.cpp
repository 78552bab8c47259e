#include "checks/check.h"
#include "checks/flow_findings.h"
#include "checks/kernel/certain_faults.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/wording.h"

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
)";

bool isBlockBarrier(const Event &event) {
    const auto *barrier = event.as<event::Barrier>();
    return barrier && barrier->scope >= Scope::Block && barrier->isCertain;
}

void look(const Unit &unit, Replay &replay, Sightings &sightings) {
    struct Skipped {
        const Event *barrier = nullptr;
        size_t waiter = 0;
    };
    for (const Index &block : replay.scenario.cornerBlocks()) {
        std::vector<Skipped> skipped;
        replay.run(block, [&](const Event &event, const Lanes &active) {
            for (size_t thread = 0; thread < skipped.size() && sightings.empty(); ++thread) {
                const auto &[barrier, waiter] = skipped[thread];
                if (!barrier || !active.holds(thread)) continue;
                Finding finding = findingInKernel(unit, *barrier,
                                                  phrase("only some threads of {0} reach this barrier", nameOf(event)));
                finding.witness = {phrase("{0} waits here while {1} goes on", replay.nameOfThread(waiter, block),
                                          replay.nameOfThread(thread))};
                finding.notes.push_back({placeOf(unit, event), isBlockBarrier(event)
                                                                   ? "the other thread waits here instead"
                                                                   : "the other thread gets here"});
                finding.causes.push_back(causeOf(event.inLaunch));
                sightings.push_back(
                    {&replay.kernel, {barrier, nullptr}, Replay::Once | Replay::SeveralThreads, std::move(finding)});
            }
            if (!isBlockBarrier(event) || active.size() == 1) return;
            size_t waiter = 0;
            while (waiter < replay.threads() && !active.holds(waiter)) ++waiter;
            if (waiter == replay.threads()) return;
            skipped.resize(replay.threads());
            for (size_t thread = 0; thread < replay.threads(); ++thread)
                if (!active.mayHold(thread) && !skipped[thread].barrier) skipped[thread] = {&event, waiter};
        });
    }
}

Findings findIn(const Unit &unit, const KernelRun &kernel) {
    const auto mayDiverge = [&](const Event &event) {
        return isBlockBarrier(event) && (event.loop != kernel.event.loop || kernel.guardOf(event)->has(Ranging));
    };
    if (kernel.select(mayDiverge).empty()) return {};
    return findCertainFaults(
        unit, kernel,
        {kernel.select([](const Event &event) { return isBlockBarrier(event) || isCommonAccess(event); }),
         Reach::FirstAndLast,
         {.isRagged = true},
         [&](Replay &replay, Sightings &sightings) { look(unit, replay, sightings); }});
}

const RegisteredCheck check({.name = "divergent-barrier",
                             .category = "kernel",
                             .severity = Severity::Error,
                             .summary = "Some running threads of a block skip a barrier",
                             .explanation = explanation,
                             .run = [](const Unit &unit) { return findInKernels(unit, findIn); }});

} // namespace
} // namespace cudalint
