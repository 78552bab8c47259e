#include "checks/analysis/buffers.h"
#include "checks/analysis/expression_text.h"
#include "checks/analysis/qualifiers.h"
#include "checks/analysis/stream_order.h"
#include "checks/analysis/syntax.h"
#include "checks/check.h"
#include "checks/editing/callers.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
Work on two streams runs in any order, unless an event or the host's waiting links them. The legacy default stream is
ordered with ordinary streams, but not with non-blocking ones, and a per-thread default stream with neither.

```cuda
produce<<<grid, block, 0, stream>>>(d);   // a non-blocking stream
consume<<<grid, block>>>(d);              // does not wait for it
```

A stream that is a parameter may be non-blocking. So in a function that uses such a stream, a launch or a CUB call that
leaves it out is reported too. The fix gives a launch the stream.
)";

using namespace clang;

std::optional<Fix> giveStream(const Unit &unit, const Event &event, const Event &neighbour) {
    const auto *launch = dyn_cast<CUDAKernelCallExpr>(event.site);
    if (!launch || !isa<CXXDefaultArgExpr>(event.stream.expression) || isOnDefaultStream(neighbour) ||
        !neighbour.stream.expression || neighbour.stack != event.stack || changesSomething(neighbour.stream.expression))
        return std::nullopt;
    const bool hasSize = !isa<CXXDefaultArgExpr>(event.bytes.expression);
    // The comma goes where the brackets are written, and not into an argument of a macro.
    Rewrite rewrite = rewriteFor(unit, event);
    const Place shape =
        rewrite.placeOf({launch->getBeginLoc(), launch->getConfig()->getArg(hasSize ? 2 : 1)->getEndLoc()});
    const std::string stream = rewrite.quote(neighbour.stream.expression, shape);
    return rewrite.add(shape, insertAfter(shape.span, (hasSize ? ", " : ", 0, ") + stream))
        .fix(phrase("launch it on '{0}'", stream));
}

std::string streamOf(const Unit &unit, const Event &event) {
    if (isOnDefaultStream(event)) return "the default stream";
    return event.stream.expression ? "'" + unit.text(event.stream.expression) + "'" : "its stream";
}

void checkConflicts(const Unit &unit, const Run &run, Findings &findings) {
    llvm::DenseSet<const Event *> reported;
    for (const Conflict &conflict : unit.streamOrder(run).betweenStreams) {
        const Event &earlier = issued(conflict.earlier);
        const Event &later = issued(conflict.later);
        // One piece of work on the wrong stream is out of order with what comes before and after.
        if (reported.contains(&earlier) || !reported.insert(&later).second) continue;
        Finding finding =
            findingAt(unit, later,
                      phrase("{0} on {1} uses {2}, and nothing orders it after {3} on {4}", nameOf(later),
                             streamOf(unit, later), nameOf(conflict.region), nameOf(earlier), streamOf(unit, earlier)),
                      {conflict.region});
        finding.notes.insert(finding.notes.begin(), {unit.span(earlier.site), "the earlier work is started here"});
        finding.fix = giveStream(unit, later, earlier);
        findings.push_back(std::move(finding));
    }
}

/// The caller's own work on its stream is out of sight, and what it passes in may depend on that.
void checkNeighbours(const Unit &unit, const Run &run, Findings &findings) {
    const auto onParameter = [&](const Event *e) {
        return e->stream && isStreamParameter(run, e->stream.term) && e->kind != EventKind::Synchronize;
    };
    const auto neighbour = llvm::find_if(run.events, onParameter);
    if (neighbour == run.events.end()) return;
    const auto isGiven = [](const Term *pointer) { return pointer->region && pointer->region->isSupplied; };
    for (const Event *event : run.events) {
        if (llvm::is_contained({EventKind::Synchronize, EventKind::WaitForEvent, EventKind::UnseenCall}, event->kind))
            return;
        const bool leavesOut =
            event->launch
                ? isa_and_nonnull<CXXDefaultArgExpr>(event->stream.expression) &&
                      llvm::any_of(event->launch->arguments, [&](const Argument &a) { return isGiven(a.term); })
                : event->kind == EventKind::Copy && isCudaTransfer(*event) && !event->stream &&
                      event->from.statedSpace == Space::Device && isGiven(event->from.term);
        const bool testsStream = llvm::is_contained(symbolsOf(event->guard), (*neighbour)->stream.term);
        if (!leavesOut || testsStream || !findings.empty()) continue;
        Finding finding = findingAt(unit, *event,
                                    phrase("{0} runs on the default stream, but this function's other work is on {1}",
                                           nameOf(*event), streamOf(unit, **neighbour)));
        finding.notes.insert(finding.notes.begin(), {unit.span((*neighbour)->site), "the stream is used here"});
        finding.fix = giveStream(unit, *event, **neighbour);
        findings.push_back(std::move(finding));
    }
}

bool isStream(QualType type) {
    const CXXRecordDecl *record = type->getPointeeCXXRecordDecl();
    return record && identifierOf(record) == "CUstream_st";
}

void checkCubCalls(const Unit &unit, Findings &findings) {
    for (const Call &use : unit.syntax().calls) {
        const auto *call = dyn_cast<CallExpr>(use.node);
        if (!call || !use.runs || !use.function || outerNamespaceOf(use.callee) != "cub" || call->getNumArgs() == 0)
            continue;
        const auto leavesOut = [](const Expr *argument) {
            return isa<CXXDefaultArgExpr>(argument) && isStream(argument->getType());
        };
        // With no storage the call only asks for a size.
        const bool onlyAsks =
            call->getArg(0)->isNullPointerConstant(unit.ast(), Expr::NPC_ValueDependentIsNull) != Expr::NPCK_NotNull;
        const auto isInSameFunction = [&](const Use<CUDAKernelCallExpr> &launch) {
            const CallExpr *shape = launch.node->getConfig();
            return launch.function == use.function && shape->getNumArgs() == 4 &&
                   !isa<CXXDefaultArgExpr>(shape->getArg(3));
        };
        const auto neighbour = llvm::find_if(unit.syntax().launches, isInSameFunction);
        const auto waits = [&](const Call &other) {
            return other.function == use.function && identifierOf(other.callee).ends_with("Synchronize") &&
                   unit.span(other.node) < unit.span(call);
        };
        if (onlyAsks || llvm::none_of(call->arguments(), leavesOut) || neighbour == unit.syntax().launches.end() ||
            llvm::any_of(unit.syntax().calls, waits))
            continue;
        findings.push_back(
            {unit.span(call),
             phrase("this CUB call runs on the default stream, but this function's other work is on '{0}'",
                    unit.text(neighbour->node->getConfig()->getArg(3)))});
        findings.back().notes = {{unit.span(neighbour->node), "the stream is used here"}};
    }
}

Findings run(const Unit &unit) {
    Findings findings;
    for (const Run &entry : unit.trace().runs) {
        Findings own;
        checkConflicts(unit, entry, own);
        checkNeighbours(unit, entry, own);
        llvm::append_range(findings, own);
    }
    checkCubCalls(unit, findings);
    return findings;
}

const RegisteredCheck check({.name = "wrong-stream",
                             .category = "streams",
                             .severity = Severity::Warning,
                             .summary = "Work that depends on other work is on a stream that does not wait for it",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
