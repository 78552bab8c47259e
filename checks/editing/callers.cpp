#include "checks/editing/callers.h"

#include "analysis/queries/kernels.h"
#include "analysis/syntax/caller_inputs.h"
#include "analysis/syntax/qualifiers.h"
#include "analysis/syntax/syntax.h"
#include "checks/editing/shared_code.h"

namespace cudalint {

using namespace clang;

namespace {

/// By place, since a macro may repeat a call on a path that is never taken.
std::set<Span> callsOf(const Unit &unit, const FunctionDecl *function) {
    std::set<Span> places;
    for (const Call &call : unit.syntax().calls)
        if (call.runs && call.callee->getCanonicalDecl() == function->getCanonicalDecl())
            places.insert(unit.span(call.node));
    return places;
}

/// Through its address, or as a virtual function. A kernel's address is taken for its attributes.
bool hasIndirectCalls(const Unit &unit, const FunctionDecl *function) {
    if (const auto *method = dyn_cast<CXXMethodDecl>(function); method && method->isVirtual()) return true;
    return executionSpaceOf(function) != ExecutionSpace::Kernel &&
           llvm::any_of(unit.syntax().references, [&](const Use<DeclRefExpr> &use) {
               if (!use.runs || use.node->getDecl()->getCanonicalDecl() != function->getCanonicalDecl()) return false;
               const Nesting *around = skipImplicit(use.around);
               const auto *call = around ? dyn_cast<CallExpr>(around->node) : nullptr;
               return !call || call->getCallee()->IgnoreParenImpCasts() != use.node;
           });
}

bool isCallOf(const Unit &unit, const CallStack &call, const FunctionDecl *function) {
    const FunctionDecl *called = unit.declarationOf(call.function);
    return called && called->getCanonicalDecl() == function->getCanonicalDecl();
}

/// A read and a write are of different kinds here.
bool isOfSameKind(const Event &a, const Event &b) {
    const auto *access = a.as<event::Access>();
    return access ? b.accesses(access->mode) : a.what.index() == b.what.index();
}

/// The calls that lead to an event, parted at a function on the way.
struct Route {
    const CallStack *frame = nullptr;
    /// Where that function goes on towards the event.
    const ir::Site *step = nullptr;
    std::string inner;
    std::string outer;
};

Route routeThrough(const Unit &unit, const FunctionDecl *function, const Event &event) {
    Route route{.step = event.site};
    for (const CallStack *call = event.stack; call; call = call->caller) {
        if (!route.frame && isCallOf(unit, *call, function)) route.frame = call;
        (route.frame ? route.outer : route.inner) += causeOf(call->site) + " ";
        if (!route.frame) route.step = call->site;
    }
    return route;
}

} // namespace

bool isFollowedFromEveryCall(const Unit &unit, const FunctionDecl *function) {
    if (hasIndirectCalls(unit, function)) return false;
    std::set<Span> places = callsOf(unit, function);
    const auto passOver = [&](const Trace &trace) {
        for (const CallStack &call : trace.stacks)
            if (call.site && isCallOf(unit, call, function)) places.erase(unit.span(call.site));
    };
    passOver(unit.trace());
    if (!places.empty()) passOver(unit.kernels().imagined());
    return places.empty();
}

Rewrite rewriteFor(const Unit &unit, const Event &event, const Expr *evidence, const Expr *subject) {
    if (!subject) subject = unit.expressionAt(event.site);
    Rewrite rewrite(unit, subject);
    const FunctionDecl *function = functionHolding(unit, subject);
    if (!function) return rewrite;
    const Route own = routeThrough(unit, function, event);
    if (!own.frame) {
        // It has returned a value, and which of its calls that was is not known.
        if (callsOf(unit, function).size() > 1) rewrite.giveUp();
        return rewrite.unlessUsedElsewhere(function);
    }
    if (!restsOnCaller(function, evidence ? evidence : unit.expressionAt(own.step))) return rewrite;
    std::set<std::string> routes;
    for (const Event &other : unit.trace().events)
        if (other.site == event.site && isOfSameKind(other, event))
            if (const Route route = routeThrough(unit, function, other); route.frame && route.inner == own.inner)
                routes.insert(route.outer);
    rewrite.forOneOf("callers of " + causeOf(event.site), own.outer, routes.size());
    // An entry was judged for any caller.
    if (!own.frame->site) return rewrite;
    if (!isFollowedFromEveryCall(unit, function)) rewrite.giveUp();
    return rewrite.unlessUsedElsewhere(function);
}

} // namespace cudalint
