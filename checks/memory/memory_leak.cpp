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

Streams, events, texture and surface objects, and the handles of cuBLAS, cuFFT and cuRAND leak in the same way.

Memory that is returned, stored outside the function or given to code not in sight is no finding there. But a field is
one if nothing in the project frees it while the destructor, or the function that frees the struct, frees its siblings;
or if a resize or an assignment overwrites what it owns.

Two kinds are reported only in the `strict` profile: what `main`, or the one function that it leaves all CUDA to,
still holds when it ends, since the process ends too, and what is lost only when a call of CUDA fails.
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

/// Nothing if code that is not in sight may free it, or a reset does.
std::optional<Events> freesOf(const Run &run, const Event &allocation, const Region *region) {
    Events frees;
    for (const Event *use : run.eventsOn(region)) {
        if (use->is<event::Escape>()) return std::nullopt;
        if (use->is<event::Release>()) frees.push_back(use);
    }
    const auto isLater = [&](const Event *reset) { return reset->order > allocation.order; };
    return llvm::any_of(run.resets, isLater) ? std::nullopt : std::optional(frees);
}

void forEachResource(const Trace &trace, llvm::function_ref<void(const Run &, const Event &, const Region *)> visit) {
    llvm::DenseMap<const Event *, const Region *> made;
    for (const Region &region : trace.regions)
        if (isCudaResource(&region)) made[region.allocation] = &region;
    forEachEvent(trace, [&](const Run &run, const Event &event) {
        const Region *region = made.lookup(&event);
        if (region && run.exitGuard && !run.exitGuard->is(0)) visit(run, event, region);
    });
}

std::string nameOfResource(const Unit &unit, const Event &event, const Region *region) {
    if (event.target()) return nameOf(unit, *event.target());
    return region->name.empty() ? "the handle" : nameOf(region);
}

/// It is freed on the ordinary way, but not on one that a failure takes.
void findOnErrorPaths(const Unit &unit, Findings &findings) {
    const Trace &trace = unit.errorPaths();
    forEachResource(trace, [&](const Run &run, const Event &event, const Region *region) {
        const std::optional<Events> frees = freesOf(run, event, region);
        if (run.entry->isMain || !frees || frees->empty() || run.reachableAtExit.contains(region)) return;
        TermList conditions = {event.guard, run.exitGuard};
        for (const Event *release : *frees) conditions.push_back(trace.terms.negate(release->guard));
        const Term *leaks = trace.terms.all(conditions);
        Substitution success;
        for (const Term *unknown : symbolsOf(leaks))
            if (unknown->has(Status)) success[unknown] = trace.terms.zero();
        if (!leaks->has(Status) || !trace.terms.substitute(leaks, success)->is(0) || !trace.solver.isPossible(leaks))
            return;
        Finding finding = findingAt(
            unit, event, phrase("{0} is not freed when a later call fails", nameOfResource(unit, event, region)));
        finding.isForStrict = true;
        findings.push_back(std::move(finding));
    });
}

Findings run(const Unit &unit) {
    Findings findings;
    forEachResource(unit.trace(), [&](const Run &entry, const Event &event, const Region *region) {
        const std::optional<Events> frees = freesOf(entry, event, region);
        const bool inMain = entry.entry->isMain;
        const bool isHeld = entry.reachableAtExit.contains(region) || (inMain && entry.heldByEntry.contains(region));
        if (!frees || (isHeld && !inMain) || !skipsFrees(unit, entry, event, *frees)) return;
        const bool isHandle = region->space == Space::Handle;
        const char *freed = isHandle ? "destroyed" : "freed";
        const std::string fate = phrase(frees->empty() ? "is never {0}" : "is not {0} on every way out", freed);
        const char *held = isHandle ? "is not destroyed when main ends" : "is still allocated when main ends";
        Finding finding = findingAt(
            unit, event, phrase("{0} {1}", nameOfResource(unit, event, region), isHeld ? held : fate), {region});
        finding.isForStrict = isHeld;
        for (const Event *release : *frees)
            finding.notes.push_back({unit.span(release->site), phrase("{0} only here", freed)});
        findings.push_back(std::move(finding));
    });
    findOnErrorPaths(unit, findings);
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
