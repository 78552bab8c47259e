#include "analysis/queries/stream_order.h"
#include "analysis/syntax/syntax.h"
#include "checks/check.h"
#include "checks/flow_findings.h"
#include "checks/performance/hot_loops.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
The work of one stream runs in order by itself. If the host waits after each launch, the GPU then stands idle for some
microseconds until the next one arrives, which is as long as a short kernel takes.

```cuda
for (int step = 0; step < 10000; ++step) {
    advance<<<grid, block>>>(d_state);
    cudaDeviceSynchronize();
}
```

Wait once, behind the loop. It is reported if the loop does nothing but put work on one stream, and runs at least 100
times or as often as an input says. A loop that reads a clock, prints or copies has a use for the wait. A wait for
one stream is not reported.
)";

using namespace clang;

/// A kernel with more takes far longer than the gap.
constexpr int64_t mostThreads = 1 << 22;
constexpr int deepestCall = 4;

bool testsStatus(const Expr *condition) {
    bool hasStatus = false;
    forEachNode(condition, [&](const Stmt *node) {
        const auto *value = dyn_cast<Expr>(node);
        const TagDecl *type = value && !value->getType().isNull() ? value->getType()->getAsTagDecl() : nullptr;
        hasStatus |= type && type->getName() == "cudaError";
    });
    return hasStatus;
}

/// Clocks and output leave no event. The report of an error does not count.
bool callsOnlyCuda(const Unit &unit, const Stmt *node, const llvm::DenseSet<const Expr *> &ofCuda, int depth) {
    if (!node || isa<CUDAKernelCallExpr>(node)) return true;
    if (const auto *branch = dyn_cast<IfStmt>(node); branch && testsStatus(branch->getCond()))
        return callsOnlyCuda(unit, branch->getCond(), ofCuda, depth);
    if (const auto *call = dyn_cast<CallExpr>(node); call && !ofCuda.contains(call)) {
        const FunctionDecl *callee = call->getDirectCallee();
        if (!callee) return false;
        const StringRef name = callee->getIdentifier() ? callee->getName() : "";
        const bool isPlain = name == "cudaGetLastError" || name == "cudaPeekAtLastError" ||
                             (callee->isInStdNamespace() && name == "swap");
        if (!isPlain && (depth == 0 || !callee->hasBody() || !unit.inProject(callee) ||
                         !callsOnlyCuda(unit, callee->getBody(), ofCuda, depth - 1)))
            return false;
    }
    return llvm::all_of(node->children(), [&](const Stmt *child) { return callsOnlyCuda(unit, child, ofCuda, depth); });
}

/// The innermost that repeats, in the event's function or a caller. Null if it is in another unit.
const Stmt *loopStatementOf(const Unit &unit, const Event &event) {
    const ir::Site *site = event.site;
    for (const CallStack *call = event.stack; call && site; site = call->site, call = call->caller) {
        const FunctionDecl *function = unit.declarationOf(call->function);
        if (!function) return nullptr;
        const std::vector<const Stmt *> path = pathTo(function->getBody(), unit.expressionAt(site));
        for (const Stmt *node : llvm::reverse(path))
            if (isa<ForStmt, WhileStmt, CXXForRangeStmt>(node) ||
                (isa<DoStmt>(node) && !node->getBeginLoc().isMacroID()))
                return node;
    }
    return nullptr;
}

std::optional<Finding> judge(const Unit &unit, const Run &run, const Event &event) {
    const auto *wait = event.as<event::HostWait>();
    if (!wait || wait->stream || wait->event) return std::nullopt;
    const Events loop = loopAround(run, event);
    const auto first = llvm::find_if(loop, isGpuWork);
    if (first == loop.end() || !happensWith(unit.trace(), event, **first)) return std::nullopt;
    const auto needsNoWait = [&](const Event *other) {
        const auto *launch = other->as<Launch>();
        if (launch && (countOf(launch->grid).value_or(1) >
                           mostThreads / std::max<int64_t>(countOf(launch->block).value_or(1), 1) ||
                       llvm::any_of(launch->events, [](const Event *inner) { return inner->is<event::Output>(); })))
            return false;
        if (other->is<event::Access>()) return other->region() && other->region()->space == Space::Host;
        return other->is<event::HostWait, event::Overflow, event::FieldStore>() ||
               ((isGpuWork(other) || other->is<event::Fill>()) && other->loop == event.loop &&
                ownStreamOf(*other) == ownStreamOf(**first) && other->device == (*first)->device);
    };
    llvm::DenseSet<const Expr *> ofCuda;
    for (const Event *other : loop) ofCuda.insert(unit.expressionAt(other->site));
    const Stmt *statement = loopStatementOf(unit, event);
    if (!llvm::all_of(loop, needsNoWait) || variesInLoopOf(event, ownStreamOf(**first)) || !statement ||
        !callsOnlyCuda(unit, statement, ofCuda, deepestCall))
        return std::nullopt;
    return findingAt(unit, event,
                     phrase("the host waits for the device {0}, where once behind the loop would do", howOften(event)));
}

const RegisteredCheck check({.name = "wait-in-loop",
                             .category = "performance",
                             .severity = Severity::Note,
                             .profile = Profile::Performance,
                             .summary = "A hot loop waits for the device after each launch, with no need",
                             .explanation = explanation,
                             .run = [](const Unit &unit) { return findInHotLoops(unit, judge); }});

} // namespace
} // namespace cudalint
