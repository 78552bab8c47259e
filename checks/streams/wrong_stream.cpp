#include "analysis/queries/buffers.h"
#include "analysis/queries/stream_order.h"
#include "analysis/syntax/expression_text.h"
#include "analysis/syntax/qualifiers.h"
#include "analysis/syntax/syntax.h"
#include "checks/check.h"
#include "checks/editing/callers.h"
#include "checks/flow_findings.h"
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

`cudaMemcpy` from pageable memory may return before the data has arrived, so a non-blocking stream has to wait for it.
)";

using namespace clang;

bool isLeftOut(const Argument &argument) {
    return argument.site && argument.site->form == ir::Site::Form::DefaultArgument;
}

std::optional<Fix> giveStream(const Unit &unit, const Event &event, const Event &neighbour) {
    const auto *launch = dyn_cast_or_null<CUDAKernelCallExpr>(unit.expressionAt(event.site));
    const Expr *theirs = unit.expressionAt(neighbour.stream().site);
    if (!launch || !isLeftOut(event.stream()) || isOnDefaultStream(neighbour) || !theirs ||
        neighbour.stack != event.stack || changesSomething(theirs))
        return std::nullopt;
    const bool hasSize = !isLeftOut(event.get<Launch>().sharedBytes);
    // The comma goes where the brackets are written, and not into an argument of a macro.
    Rewrite rewrite = rewriteFor(unit, event);
    const Place shape =
        rewrite.placeOf({launch->getBeginLoc(), launch->getConfig()->getArg(hasSize ? 2 : 1)->getEndLoc()});
    const std::string stream = rewrite.quote(theirs, shape);
    return rewrite.add(shape, insertAfter(shape.span, (hasSize ? ", " : ", 0, ") + stream))
        .fix(phrase("launch it on '{0}'", stream));
}

std::string streamOf(const Unit &unit, const Event &event) {
    if (isOnDefaultStream(event)) return "the default stream";
    const ir::Site *stream = event.stream().site;
    return stream ? "'" + unit.text(stream) + "'" : "its stream";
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
        if (conflict.isAcrossIterations) finding.witness = {"that work is from the loop's previous iteration"};
        if (conflict.isAfterStagedCopy)
            finding.witness = {"a copy from pageable memory may return before the data has arrived"};
        finding.fix = giveStream(unit, later, earlier);
        findings.push_back(std::move(finding));
    }
}

/// It works on what the caller passed, and names no stream.
bool leavesOutStream(const Event &event) {
    const auto isGiven = [](const Argument &pointer) {
        return pointer.term->region && pointer.term->region->isSupplied;
    };
    if (const auto *launch = event.as<Launch>())
        return isLeftOut(launch->stream) && llvm::any_of(launch->arguments, isGiven);
    const auto *copy = event.as<event::Copy>();
    return copy && isCudaTransfer(event) && !copy->stream && copy->from.statedSpace == Space::Device &&
           isGiven(copy->from);
}

/// The caller's own work on its stream is out of sight, and what it passes in may depend on that.
void checkNeighbours(const Unit &unit, const Run &run, Findings &findings) {
    const auto onParameter = [&](const Event *e) {
        const Argument stream = e->stream();
        return stream && isStreamParameter(run, stream.term) && !e->is<event::HostWait>();
    };
    const auto neighbour = llvm::find_if(run.events, onParameter);
    if (neighbour == run.events.end()) return;
    for (const Event *event : run.events) {
        if (event->is<event::HostWait, event::StreamWait, event::UnseenCall>()) return;
        const bool testsStream = llvm::is_contained(symbolsOf(event->guard), (*neighbour)->stream().term);
        if (!leavesOutStream(*event) || testsStream || !findings.empty()) continue;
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
        if (!entry.isSecondLook) checkNeighbours(unit, entry, own);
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
