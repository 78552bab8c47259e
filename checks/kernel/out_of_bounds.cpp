#include "checks/check.h"
#include "checks/flow_findings.h"
#include "checks/kernel/guard_fixes.h"
#include "checks/kernel/host_overruns.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/kernel/overruns.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
A kernel reads or writes outside a buffer in global memory, or outside a shared, constant or local array. The GPU seldom
stops it, so it silently changes whatever lies next to it.

```cuda
int i = blockIdx.x * blockDim.x + threadIdx.x;
out[i] = in[i] * k;                              // needs: if (i < n)

scale<<<(n + 255) / 256, 256>>>(d_in, d_out, k);
```

A grid that is rounded up has surplus threads, and says that `n` need not be a multiple of the block. So that is reported
even where `n` or the buffer comes from a caller. Otherwise the caller is taken to pass sizes that fit, and an index that
comes from data is not judged.

A store of the host past the end of a buffer is reported too, if CUDA allocates, copies or uses that buffer.
)";

/// The first quotient by `divisor` that `term` is computed from.
const Term *quotientIn(const Term *term, const Term *divisor, int depth) {
    if (term->op == Op::Quotient && term->operands[1] == divisor) return term;
    for (const Term *operand : depth > 0 ? llvm::ArrayRef(term->operands) : llvm::ArrayRef<const Term *>())
        if (const Term *quotient = quotientIn(operand, divisor, depth - 1)) return quotient;
    return nullptr;
}

/// `n` for `(n + threads - 1) / threads`, `(n - 1) / threads + 1` or `n / threads + 1`, also where the 1 depends on the
/// remainder; null for any other form.
const Term *roundedUpCount(Terms &terms, const Term *blocks, const Term *threads) {
    if (const Term *quotient = quotientIn(blocks, threads, 3)) {
        const Term *count = quotient->operands[0];
        const Term *divides = terms.equal(terms.remainder(count, threads), terms.zero());
        if (!count->has(Opaque) && terms.given(blocks, divides) == quotient &&
            terms.given(blocks, terms.negate(divides)) == terms.add(quotient, 1))
            return count;
    }
    for (const int extra : {0, 1}) {
        const Term *quotient = terms.add(blocks, -extra);
        if (quotient->op != Op::Quotient || quotient->operands[1] != threads) continue;
        const Term *dividend = quotient->operands[0];
        const Term *count = terms.add(extra == 0 ? terms.subtract(dividend, threads) : dividend, 1);
        if (extra == 1 && dividend->isNatural) count = dividend;
        if (count->isNatural && !count->has(Opaque)) return count;
    }
    return nullptr;
}

/// The buffer's size is not in sight, but a grid that is rounded up along this axis says where it ends.
std::optional<Finding> findSurplusThreads(const Unit &unit, const KernelRun &kernel, int axis) {
    Terms &terms = kernel.trace.terms;
    const Launch &launch = kernel.launch;
    const Term *block = launch.blockIndex[axis];
    const Term *threads = launch.block[axis].term;
    const Term *count = roundedUpCount(terms, launch.grid[axis].term, threads);
    if (!count) return std::nullopt;
    const auto letsOneThrough = [&](const Term *test) {
        return llvm::any_of(launch.events, [&](const Event *event) {
            const auto *bound = event->as<event::Bound>();
            return bound && bound->limit == terms.add(count, 1) && test == terms.less(bound->index, bound->limit) &&
                   terms.slopeOf(bound->index, block) == threads;
        });
    };
    const Term *index = terms.add(terms.multiply(block, threads), launch.threadIndex[axis]);
    bool isLoose = false;
    const auto isUnguarded = [&](const Event &event) {
        if (!isGlobalWrite(event)) return false;
        const Buffer &buffer = event.get<event::Access>().buffer;
        if (!buffer.region->isSupplied || buffer.region->size || !restsOn(buffer.offset, block)) return false;
        TermList tests = conjunctsOf(terms.beyond(kernel.guardOf(event), terms.less(block, launch.grid[axis].term)));
        llvm::erase_if(tests, [&](const Term *test) { return !test->has(Data | Opaque) && !restsOn(test, block); });
        if (tests.size() == 1 && letsOneThrough(tests[0])) return isLoose = true;
        // With no guard at all, only an element for each thread shows that the count is the buffer's end.
        const Term *stride = terms.slopeOf(buffer.offset, launch.threadIndex[axis]);
        return tests.empty() && !stride->is(0) &&
               !restsOn(terms.subtract(buffer.offset, terms.multiply(index, stride)), block);
    };
    const auto found = llvm::find_if(launch.events, [&](const Event *event) { return isUnguarded(*event); });
    const std::optional<Scenario> scenario =
        found == launch.events.end() ? std::nullopt : kernel.scenarios.make({.all = 1024, .isRagged = true});
    if (!scenario) return std::nullopt;
    const Event &write = **found;
    const int64_t elements = scenario->evaluator().valueOf(count).value(0);
    const int64_t each = scenario->block[axis];
    if (elements <= 0 || scenario->grid[axis] * each <= elements) return std::nullopt;
    Finding finding = findingInKernel(
        unit, write, phrase("surplus threads of {0} write past the end of {1}", nameOf(write), nameOf(write.region())),
        {.restsOnLaunch = true});
    finding.severity = Severity::Warning;
    finding.witness = {phrase("for {0} elements along {1}, thread {2} of block {3} has the index {0} and writes",
                              elements, "xyz"[axis], elements % each, elements / each),
                       pictureOf(elements, 0, isLoose ? elements + 1 : scenario->grid[axis] * each)};
    addLaunchNote(unit, kernel, *scenario, finding);
    finding.fix = isLoose ? tightenGuard(unit, kernel, write) : addGuard(unit, kernel, write, count);
    return finding;
}

Findings findIn(const Unit &unit, const KernelRun &kernel) {
    // Dynamic shared memory has a check of its own.
    std::optional<Finding> finding =
        findOverrun(unit, kernel, [&](const Event &event) { return event.region() != kernel.launch.dynamicShared; });
    for (int axis = 0; axis < 3 && !finding; ++axis) finding = findSurplusThreads(unit, kernel, axis);
    return finding ? Findings{*finding} : Findings();
}

Findings run(const Unit &unit) {
    Findings findings = findInKernels(unit, findIn);
    llvm::append_range(findings, findHostOverruns(unit));
    return findings;
}

const RegisteredCheck check({.name = "out-of-bounds",
                             .category = "kernel",
                             .severity = Severity::Error,
                             .summary = "A kernel reads or writes outside a buffer or an array",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
