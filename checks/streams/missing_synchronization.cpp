#include "analysis/queries/lifetimes.h"
#include "analysis/queries/stream_order.h"
#include "analysis/syntax/expression_text.h"
#include "checks/check.h"
#include "checks/editing/statements.h"
#include "checks/evidence/timeline.h"
#include "checks/flow_findings.h"
#include "checks/streams/pending_messages.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
Launches and asynchronous copies return at once. Until the host has waited, it must not touch the pinned or managed
memory that they use, nor read the time of an event behind them, nor end the program if a kernel prints.

```cuda
cudaMemcpyAsync(pinned, d_out, bytes, cudaMemcpyDeviceToHost, stream);
return pinned[0];
```

The fix adds the wait. A blocking copy, `cudaFree`, a copy into pageable memory and any call that is not in sight and
may reach CUDA count as waiting. So does a wait on some paths only, unless an input alone decides whether it happens. In
a loop, each iteration is held against the work of the one before.

`cudaFree` does not wait if the memory is from `cudaMallocAsync`, and `cudaDeviceSynchronize` waits only for the current
device.

The buffer of an `MPI_Isend` must not be changed or freed before its `MPI_Wait`, nor that of an `MPI_Irecv` be used.
)";

/// Adds `function(handle);` before the event, or before the call that leads from the project's code to it. A wait does
/// no other caller any harm.
std::optional<Fix> waitBefore(const Unit &unit, const Event &use, const char *function, const clang::Expr *handle) {
    const ir::Site *step = use.site;
    const CallStack *frame = use.stack;
    for (; frame && !unit.span(step); frame = frame->caller) step = frame->site;
    if (!frame || (handle && changesSomething(handle))) return std::nullopt;
    const clang::Expr *site = unit.expressionAt(step);
    if (!site || !unit.declarationOf(frame->function)) return std::nullopt;
    Rewrite rewrite(unit, site);
    std::string call;
    addStatementBefore(rewrite.forAnyInstance(), unit.declarationOf(frame->function), site, [&](const Place &place) {
        return (call = phrase("{0}({1})", function, handle ? rewrite.quote(handle, place) : "")) + ";";
    });
    return rewrite.fix("add " + call);
}

/// The stream can be named only where the work was issued.
std::optional<Fix> waitFor(const Unit &unit, const Event &work, const Event &use) {
    if (isOnDefaultStream(work)) return waitBefore(unit, use, "cudaDeviceSynchronize", nullptr);
    const clang::Expr *stream = unit.expressionAt(work.stream().site);
    if (work.stack != use.stack || !stream) return std::nullopt;
    return waitBefore(unit, use, "cudaStreamSynchronize", stream);
}

std::optional<Fix> waitAfter(const Unit &unit, const Event &launch) {
    const clang::FunctionDecl *function = unit.declarationOf(launch.stack->function);
    if (!function || launch.stack->function->space != ExecutionSpace::Host) return std::nullopt;
    const clang::Expr *site = unit.expressionAt(launch.site);
    Rewrite rewrite(unit, site);
    return addStatementAfter(rewrite.forAnyInstance(), function, site, "cudaDeviceSynchronize();")
        .fix("add cudaDeviceSynchronize()");
}

const Event *certainOutputOf(const Launch &launch) {
    // Output under a test of data is mostly a report of what should not happen.
    const auto prints = [](const Event *event) {
        return event->is<event::Output>() && !event->guard->has(Data | Opaque);
    };
    const auto output = llvm::find_if(launch.events, prints);
    return output == launch.events.end() ? nullptr : *output;
}

Findings run(const Unit &unit) {
    Findings findings;
    for (const Run &entry : unit.trace().runs) {
        llvm::append_range(findings, findPendingMessages(unit, entry));
        const StreamOrder &order = unit.streamOrder(entry);
        for (const Conflict &conflict : order.withHost) {
            const Event &work = *conflict.earlierWork;
            const char *verb = conflict.later->is<event::Release>() ? "releases" : "uses";
            Finding finding = findingAt(unit, *conflict.later,
                                        phrase("the host {0} {1} while {2} may still be at work on it", verb,
                                               nameOf(conflict.region), nameOf(work)),
                                        {conflict.region});
            finding.notes.insert(finding.notes.begin(), {unit.span(work.site), "started here, and not waited for"});
            if (conflict.isAcrossIterations) finding.witness = {"that work is from the loop's previous iteration"};
            if (conflict.skippedWait) {
                finding.severity = Severity::Warning;
                finding.notes.insert(finding.notes.begin() + 1,
                                     {unit.span(conflict.skippedWait->site), "this wait is not always reached"});
            }
            finding.fix = waitFor(unit, work, *conflict.later);
            findings.push_back(std::move(finding));
        }
        for (const auto &[record, reading] : order.earlyTimes) {
            const ir::Site *handle = reading->get<event::TimeReading>().event.site;
            Finding finding = findingAt(
                unit, *reading,
                phrase("the time of '{0}' is read before the host has waited for that event", unit.text(handle)));
            finding.notes.insert(finding.notes.begin(), {unit.span(record->site), "recorded here"});
            finding.fix = waitBefore(unit, *reading, "cudaEventSynchronize", unit.expressionAt(handle));
            findings.push_back(std::move(finding));
        }
        if (!entry.entry->isMain || !entry.exitGuard || entry.exitGuard->is(0)) continue;
        // One wait after the last of them brings out the output of all.
        for (const Event *launch : llvm::reverse(order.unfinished)) {
            const Event *output = certainOutputOf(launch->get<Launch>());
            if (!output || !mayHappen(unit.trace(), *output)) continue;
            Finding finding = findingAt(
                unit, *launch,
                phrase("the program ends without waiting for {0}, so what it prints is lost", nameOf(*launch)));
            finding.notes.insert(finding.notes.begin(), {unit.span(output->site), "printed here"});
            finding.fix = waitAfter(unit, *launch);
            findings.push_back(std::move(finding));
            break;
        }
    }
    return findings;
}

const RegisteredCheck check({.name = "missing-synchronization",
                             .category = "streams",
                             .severity = Severity::Error,
                             .summary = "The host goes on without waiting for work that it depends on",
                             .explanation = explanation,
                             .run = [](const Unit &unit) { return withTimelines(unit, run(unit)); }});

} // namespace
} // namespace cudalint
