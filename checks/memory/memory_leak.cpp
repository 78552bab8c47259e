#include "analysis/queries/buffers.h"
#include "analysis/queries/lifetimes.h"
#include "checks/check.h"
#include "checks/flow_findings.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
The last pointer to an allocation is overwritten or goes out of scope. A GPU has no swap, so a function that leaks on
every call soon runs out of memory.

```cuda
int count(const uint8_t *image) {
    int *scratch;
    cudaMalloc(&scratch, bytes);
    ...
    return found;   // scratch is never freed
}
```

Memory that is returned, stored outside the function or given to code not in sight is no finding. What `main` still
holds when it ends is reported only in the `strict` profile, since the process ends too.
)";

/// A way out that skips every free, and that the entry's own arguments choose.
bool skipsFrees(const Unit &unit, const Run &run, const Event &allocation, const Events &frees) {
    Terms &terms = unit.trace().terms;
    const Term *leaks = terms.both(allocation.guard, run.exitGuard);
    for (const Event *release : frees) {
        const Term *condition = terms.given(release->guard, terms.both(allocation.guard, run.exitGuard));
        if (!llvm::all_of(symbolsOf(condition),
                          [&](const Term *unknown) { return llvm::is_contained(run.arguments, unknown); }))
            return false;
        leaks = terms.both(leaks, terms.negate(condition));
    }
    if (frees.empty()) return !unit.trace().solver.implies(run.exitGuard, terms.negate(allocation.guard));
    return !run.entry->isMain && unit.trace().solver.isPossible(leaks);
}

Findings run(const Unit &unit) {
    Findings findings;
    forEachEvent(unit.trace(), [&](const Run &entry, const Event &event) {
        const Region *region = event.region();
        if (!event.is<event::Allocation>() || !isCudaAllocation(region) || !entry.exitGuard || entry.exitGuard->is(0))
            return;
        Events frees;
        for (const Event *use : entry.eventsOn(region)) {
            if (use->is<event::Escape>()) return;
            if (use->is<event::Release>()) frees.push_back(use);
        }
        const bool inMain = entry.entry->isMain;
        const bool isHeld = entry.reachableAtExit.contains(region) || (inMain && entry.heldByEntry.contains(region));
        const bool isReset = llvm::any_of(entry.resets, [&](const Event *reset) { return reset->order > event.order; });
        if (isReset || (isHeld && !inMain) || !skipsFrees(unit, entry, event, frees)) return;

        const char *fate = frees.empty() ? "is never freed" : "is not freed on every way out";
        Finding finding = findingAt(unit, event,
                                    phrase("{0} {1}", nameOf(unit, event.get<event::Allocation>().buffer),
                                           isHeld ? "is still allocated when main ends" : fate),
                                    {region});
        finding.isForStrict = isHeld;
        for (const Event *release : frees) finding.notes.push_back({unit.span(release->site), "freed only here"});
        findings.push_back(std::move(finding));
    });
    return findings;
}

const RegisteredCheck check({.name = "memory-leak",
                             .category = "memory",
                             .severity = Severity::Warning,
                             .summary = "Device or pinned memory is lost without being freed",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
