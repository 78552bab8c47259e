#include "checks/check.h"
#include "checks/flow_findings.h"
#include "checks/kernel/certain_faults.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/wording.h"

#include <map>

namespace cudalint {
namespace {

using event::Access;
using Mode = Access::Mode;

constexpr std::string_view explanation = R"(
A reduction that halves its stride takes in every element only if it starts from a power of two. Otherwise the width
becomes odd at some step, and the last partial result is never read again.

```cuda
for (int d = blockDim.x / 2; d > 0; d /= 2) {     // 768 threads: 384 ... 6, 3, 1
    if (t < d) s[t] += s[t + d];                  // s[2] is lost
    __syncthreads();
}
```

Launch a power of two, or start from the next one and test `t + d < blockDim.x`. A block that is a parameter is taken to
be a power of two, unless the code makes it follow the size of the input, as in `min(n, 512)`.
)";

/// Whole warps, so that a block which is rounded to those can have it.
constexpr Int unevenBlock = 96;

/// For each write that joins its own cell with one further on: the read of that one.
using Steps = llvm::DenseMap<const Event *, const Event *>;

Steps findSteps(const KernelRun &kernel, const Events &accesses) {
    Steps steps;
    for (const auto &[index, write] : llvm::enumerate(accesses)) {
        const auto &access = write->get<Access>();
        if (access.mode != Mode::Write || !access.value || !kernel.differsInBlock(access.buffer.offset)) continue;
        for (const Event *read : llvm::reverse(llvm::ArrayRef(accesses).take_front(index).take_back(6))) {
            if (!read->accesses(Mode::Read) || read->region() != write->region()) continue;
            const Term *distance = kernel.trace.terms.subtract(read->target()->offset, access.buffer.offset);
            const Term *loaded = loadedBy(read->get<Access>());
            if (!distance->is(0) && distance->range.high > 0 && !distance->has(Data) && loaded &&
                restsOn(access.value, loaded))
                steps.try_emplace(write, read);
        }
    }
    return steps;
}

class LossWatch {
public:
    LossWatch(const Steps &steps, Replay &replay) : steps_(steps), replay_(replay) {}

    void visit(const Event &event, const Lanes &active) {
        const Lanes offset = replay_.valueOf(event.target()->offset);
        const Event *partner = steps_.lookup(&event);
        const Lanes source = partner ? replay_.valueOf(partner->target()->offset) : Lanes();
        Array &array = arrays_[event.region()];
        std::map<int64_t, int64_t> folded;
        for (size_t thread = 0; thread < replay_.threads(); ++thread) {
            if (!active.mayHold(thread)) continue;
            array.isLost |= !offset.isKnown(thread) || (partner && !source.isKnown(thread));
            if (event.accesses(Mode::Read)) array.unread.erase(offset.value(thread));
            if (partner) folded[offset.value(thread)] = source.value(thread);
        }
        // Threads that also write what others read are the tail of a warp, which computes more than it needs.
        if (folded.empty() || llvm::any_of(folded, [&](const auto &pair) { return folded.contains(pair.second); }))
            return;
        const int64_t distance = folded.begin()->second - folded.begin()->first;
        const int64_t bytes = static_cast<int64_t>(event.get<Access>().bytes->value);
        // What an odd width leaves over lies just behind the last cell that the step takes in.
        if (distance > 0 && distance == array.distance / bytes / 2 * bytes && array.distance != 2 * distance)
            array.odd.emplace_back(&event, folded.begin()->first + 2 * distance, array.distance / bytes);
        array.distance = distance;
        for (const int64_t cell : llvm::make_first_range(folded)) array.unread.insert(cell);
    }

    void report(const Unit &unit, Sightings &sightings) const {
        for (const auto &[region, array] : arrays_)
            for (const auto &[event, cell, width] : array.odd) {
                if (array.isLost || !array.unread.contains(cell) || replay_.hasSkippedWritesTo(region) ||
                    replay_.isCutShort() || !sightings.empty())
                    continue;
                Finding finding =
                    findingInKernel(unit, *event, phrase("the reduction in {0} drops a partial result", nameOf(*event)),
                                    {.restsOnLaunch = true});
                finding.witness = {phrase("{0} partial results are halved to {1}, and nothing reads {2} again", width,
                                          width / 2, nameOfElement(unit, *event, cell))};
                sightings.push_back({{&replay_.kernel, {event, nullptr}}, std::move(finding)});
            }
    }

private:
    struct Array {
        /// Of the last step, in bytes.
        int64_t distance = 0;
        /// The partial results that nothing has read yet.
        llvm::DenseSet<int64_t> unread;
        /// The steps that follow an odd width, with the cell that they leave over, and that width.
        std::vector<std::tuple<const Event *, int64_t, int64_t>> odd;
        /// Accessed at places that are unknown.
        bool isLost = false;
    };

    const Steps &steps_;
    Replay &replay_;
    llvm::MapVector<const Region *, Array> arrays_;
};

Findings findIn(const Unit &unit, const KernelRun &kernel) {
    const Term *block = kernel.launch.block[0].term;
    Events accesses =
        kernel.select([](const Event &event) { return isAccess(event) && event.region()->space == Space::Shared; });
    const Steps steps = kernel.launch.obstacle.empty() ? findSteps(kernel, accesses) : Steps();
    llvm::DenseSet<const Region *> reduced;
    for (const Event *write : llvm::make_first_range(steps)) reduced.insert(write->region());
    std::erase_if(accesses, [&](const Event *event) { return !reduced.contains(event->region()); });

    Wish wish;
    const auto isGivenToKernel = [&](const Term *size) {
        return llvm::any_of(kernel.launch.arguments, [&](const Argument &argument) { return argument.term == size; });
    };
    if (block->op != Op::Symbol && !block->has(Opaque) && llvm::any_of(symbolsOf(block), isGivenToKernel))
        wish.conditions = {kernel.trace.terms.equal(block, kernel.trace.terms.constant(unevenBlock))};
    return findCertainFaults(
        unit, kernel, {accesses, Reach::FirstAndLast, wish}, [&](Replay &replay, Sightings &sightings) {
            LossWatch watch(steps, replay);
            replay.run({}, [&](const Event &event, const Lanes &active) { watch.visit(event, active); });
            watch.report(unit, sightings);
        });
}

const RegisteredCheck check({.name = "incomplete-reduction",
                             .category = "kernel",
                             .severity = Severity::Warning,
                             .summary = "A reduction halves a width that is odd, and drops a partial result",
                             .explanation = explanation,
                             .run = [](const Unit &unit) { return findInKernels(unit, findIn); }});

} // namespace
} // namespace cudalint
