#include "checks/check.h"
#include "checks/kernel/certain_faults.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
An index that is made of the built-in variables alone should give each thread a number of its own, with none left out.

```cuda
int i = blockIdx.x + threadIdx.x;                // blockIdx.x * blockDim.x + threadIdx.x
int j = blockIdx.x * gridDim.x + threadIdx.x;    // right only while the two sizes happen to be equal

for (; i < n; i += blockDim.x)                   // blockDim.x * gridDim.x
```

The formula is judged with the shape of the launch. One that involves anything else, such as the width of a tile with a
halo, is taken to be meant, and so is a sliding window that is only read.
)";

/// One of the thread's indices, as a formula uses it.
struct Digit {
    const Term *index;
    int64_t weight;
    int64_t extent;
    bool isOfBlock;
};

/// Those that the formula uses and that have more than one value, lightest first.
std::vector<Digit> digitsOf(Replay &replay, const Term *formula) {
    const Launch &launch = replay.kernel.launch;
    std::vector<Digit> digits;
    for (const bool isOfBlock : {false, true})
        for (int axis = 0; axis < 3; ++axis) {
            const Term *index = (isOfBlock ? launch.blockIndex : launch.threadIndex)[axis];
            const int64_t extent = (isOfBlock ? replay.scenario.grid : replay.scenario.block)[axis];
            const int64_t weight =
                extent > 1 ? replay.numberOf(replay.kernel.trace.terms.slopeOf(formula, index)).value_or(0) : 0;
            if (weight > 0) digits.push_back({index, weight, extent, isOfBlock});
        }
    std::ranges::sort(digits, {},
                      [](const Digit &digit) { return std::tuple(digit.weight, digit.isOfBlock, digit.index->id); });
    return digits;
}

/// A gap of this factor is room for the indices that the formula leaves out, to be added later.
bool isRoomForOthers(const Replay &replay, const std::vector<Digit> &digits, int64_t weight, int64_t filled) {
    const Launch &launch = replay.kernel.launch;
    std::vector<int64_t> products{filled};
    for (const auto &[index, extent] :
         llvm::zip(llvm::concat<const Term *const>(launch.threadIndex, launch.blockIndex),
                   llvm::concat<const int64_t>(replay.scenario.block, replay.scenario.grid))) {
        if (extent == 1 || std::ranges::find(digits, index, &Digit::index) != digits.end()) continue;
        for (const int64_t product : std::vector(products))
            if (product <= weight / extent) products.push_back(product * extent);
    }
    return llvm::is_contained(products, weight);
}

bool hasBothKinds(const std::vector<Digit> &digits) {
    return llvm::any_of(digits, std::mem_fn(&Digit::isOfBlock)) &&
           !llvm::all_of(digits, std::mem_fn(&Digit::isOfBlock));
}

/// It bears on where something is written, or it starts a loop.
bool isMoreThanWindow(const KernelRun &kernel, const Term *formula, const Digit &low, const Digit &high) {
    Terms &terms = kernel.trace.terms;
    const auto follows = [&](const Term *term) {
        const Term *slope = terms.slopeOf(term, low.index);
        return !slope->is(0) && terms.multiply(slope, terms.slopeOf(formula, high.index)) ==
                                    terms.multiply(terms.slopeOf(term, high.index), terms.slopeOf(formula, low.index));
    };
    return llvm::any_of(kernel.launch.events, [&](const Event *event) {
        if (const auto *step = event->as<event::Formula>(); step && step->addedTo) return follows(step->addedTo);
        return isCommonAccess(*event) && (event->accesses(event::Access::Mode::Write) || low.weight != high.weight) &&
               follows(event->get<event::Access>().buffer.offset);
    });
}

std::string judgeIndex(Replay &replay, const Term *formula) {
    const std::vector<Digit> digits = digitsOf(replay, formula);
    for (size_t i = 1; i < digits.size() && hasBothKinds(digits); ++i) {
        const Digit &low = digits[i - 1];
        const Digit &high = digits[i];
        const int64_t filled = low.weight * low.extent;
        if (high.weight == filled || isRoomForOthers(replay, digits, high.weight, filled) ||
            !isMoreThanWindow(replay.kernel, formula, low, high))
            continue;
        const int64_t start = replay.numberOf(formula).value_or(0);
        if (high.weight > filled)
            return phrase("no thread gets {0}: {1} leads up to {2}, and the next {3} starts at {4}", start + filled,
                          low.index->name, start + filled - 1, high.index->name, start + high.weight);
        if (high.weight % low.weight == 0)
            return phrase("the threads with {0} = {1} and with {2} = 1 both get {3}", low.index->name,
                          high.weight / low.weight, high.index->name, start + high.weight);
    }
    return "";
}

std::string judgeStride(Replay &replay, const event::Formula &formula, const LoopNest *loop) {
    Terms &terms = replay.kernel.trace.terms;
    const std::vector<Digit> digits = digitsOf(replay, formula.addedTo);
    const std::optional<int64_t> stride = replay.numberOf(formula.value);
    if (!loop || !stride || !hasBothKinds(digits) || formula.value->has(Ranging) ||
        terms.slopeOf(formula.addedTo, loop->iteration) != formula.value)
        return "";
    int64_t threads = 1;
    for (const Digit &digit : digits) {
        if (digit.weight != threads) return "";
        threads *= digit.extent;
    }
    // A loop over the block's own share has a limit that depends on the block, and so no such event.
    const bool spansGrid = llvm::any_of(replay.kernel.launch.events, [&](const Event *event) {
        const auto *bound = event->as<event::Bound>();
        return bound && event->loop == loop && bound->index == formula.addedTo;
    });
    if (!spansGrid || *stride == threads || isRoomForOthers(replay, digits, *stride, threads)) return "";
    return phrase("{0} threads step by {1}, so {2}", threads, *stride,
                  *stride < threads ? phrase("two of them get {0}", *stride) : phrase("none gets {0}", threads));
}

Findings findIn(const Unit &unit, const KernelRun &kernel) {
    const auto look = [&](Replay &replay, Sightings &sightings) {
        replay.run({}, [&](const Event &event, const Lanes &) {
            const auto &formula = event.get<event::Formula>();
            const std::string witness = !sightings.empty() ? ""
                                        : formula.addedTo  ? judgeStride(replay, formula, event.loop)
                                                           : judgeIndex(replay, formula.value);
            if (witness.empty()) return;
            Finding finding = findingInKernel(unit, event,
                                              formula.addedTo ? "this stride is not the number of threads in the grid"
                                                              : "this index does not number the threads one by one");
            finding.witness = {witness};
            finding.causes.push_back(causeOf(&kernel.event));
            sightings.push_back(
                {{&kernel, {&event, nullptr}, Replay::Once | Replay::SeveralBlocks | Replay::SeveralThreads},
                 std::move(finding)});
        });
        // Only to show whether there are several blocks.
        replay.run(replay.scenario.cornerBlocks().back(), [](const Event &, const Lanes &) {});
    };
    return findCertainFaults(unit, kernel,
                             {kernel.select([](const Event &event) { return event.is<event::Formula>(); })}, look);
}

const RegisteredCheck check({.name = "thread-index-formula",
                             .category = "kernel",
                             .severity = Severity::Warning,
                             .summary = "An index or a stride maps threads onto each other, or leaves holes",
                             .explanation = explanation,
                             .run = [](const Unit &unit) { return findInKernels(unit, findIn); }});

} // namespace
} // namespace cudalint
