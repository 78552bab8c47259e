#include "analysis/syntax/caller_inputs.h"

#include "analysis/syntax/expression_text.h"
#include "analysis/syntax/syntax.h"

#include <llvm/ADT/SmallPtrSet.h>

namespace cudalint {

using namespace clang;

namespace {

/// The variable that the statement stores into as a whole, or a field of.
const ValueDecl *targetOf(const Stmt *node) {
    const auto *assignment = dyn_cast<BinaryOperator>(node);
    const auto *count = dyn_cast<UnaryOperator>(node);
    const auto *overloaded = dyn_cast<CXXOperatorCallExpr>(node);
    const Expr *target = assignment && assignment->isAssignmentOp()   ? assignment->getLHS()
                         : count && count->isIncrementDecrementOp()   ? count->getSubExpr()
                         : overloaded && overloaded->isAssignmentOp() ? overloaded->getArg(0)
                                                                      : nullptr;
    for (const MemberExpr *member = nullptr;
         target && (member = dyn_cast<MemberExpr>(target->IgnoreParens())) && !member->isArrow();)
        target = member->getBase();
    return variableIn(target);
}

} // namespace

void forEachInput(const FunctionDecl *function, const Stmt *node, llvm::function_ref<void(const ValueDecl *)> visit) {
    llvm::SmallPtrSet<const ValueDecl *, 8> seen;
    for (SmallVector<const Stmt *> pending{node}; !pending.empty();)
        forEachNode(pending.pop_back_val(), [&](const Stmt *part) {
            if (isa<CXXThisExpr>(part)) visit(nullptr);
            const ValueDecl *input = isa<DeclRefExpr, MemberExpr>(part) ? variableIn(cast<Expr>(part)) : nullptr;
            if (!isa_and_nonnull<VarDecl, FieldDecl, BindingDecl>(input) || !seen.insert(input).second) return;
            visit(input);
            if (const auto *binding = dyn_cast<BindingDecl>(input)) input = binding->getDecomposedDecl();
            const auto *variable = dyn_cast_or_null<VarDecl>(input);
            if (!variable || !variable->hasLocalStorage()) return;
            if (!isa<ParmVarDecl>(variable)) pending.push_back(variable->getInit());
            forEachNode(function->getBody(), [&](const Stmt *store) {
                if (targetOf(store) == variable) pending.push_back(store);
            });
        });
}

bool restsOnParameters(const FunctionDecl *function, const Stmt *node) {
    bool rests = false;
    forEachInput(function, node, [&](const ValueDecl *input) { rests |= !input || isa<ParmVarDecl>(input); });
    return rests;
}

bool restsOnCaller(const FunctionDecl *function, const Stmt *node) {
    bool rests = restsOnParameters(function, node);
    forEachInput(function, node, [&](const ValueDecl *input) {
        const auto *variable = dyn_cast_or_null<VarDecl>(input);
        rests |= variable && variable->hasGlobalStorage() && !variable->getType().isConstQualified();
    });
    return rests;
}

bool isReassigned(const FunctionDecl *function, const ValueDecl *variable) {
    bool isTarget = false;
    forEachNode(function->getBody(), [&](const Stmt *node) { isTarget |= targetOf(node) == variable; });
    return isTarget;
}

} // namespace cudalint
