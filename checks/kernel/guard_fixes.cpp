#include "checks/kernel/guard_fixes.h"

#include "analysis/syntax/caller_inputs.h"
#include "analysis/syntax/expression_text.h"
#include "analysis/syntax/syntax.h"
#include "checks/editing/callers.h"
#include "checks/editing/statements.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {

using namespace clang;

namespace {

/// `i` for `p[i]`.
const VarDecl *indexVariableOf(const Expr *access) {
    const auto *element = access ? dyn_cast<ArraySubscriptExpr>(access->IgnoreParenImpCasts()) : nullptr;
    return element ? dyn_cast_or_null<VarDecl>(variableIn(element->getIdx())) : nullptr;
}

/// Among the operands of a chain of `joint`.
const BinaryOperator *findComparison(const Expr *condition, BinaryOperatorKind joint, BinaryOperatorKind kind,
                                     const VarDecl *index) {
    const auto *operation = dyn_cast_or_null<BinaryOperator>(condition ? condition->IgnoreParenImpCasts() : nullptr);
    if (!operation || operation->getOpcode() != joint)
        return operation && operation->getOpcode() == kind && variableIn(operation->getLHS()) == index ? operation
                                                                                                       : nullptr;
    const BinaryOperator *left = findComparison(operation->getLHS(), joint, kind, index);
    return left ? left : findComparison(operation->getRHS(), joint, kind, index);
}

bool onlyLeaves(const Stmt *statement) {
    const auto *block = dyn_cast<CompoundStmt>(statement);
    return isa<ReturnStmt, BreakStmt, ContinueStmt>(block && block->size() == 1 ? block->body_front() : statement);
}

/// The comparison by which `node` lets the last index through to its child `next`.
const BinaryOperator *looseGuardIn(const Stmt *node, const Stmt *next, const VarDecl *index) {
    if (const auto *branch = dyn_cast<IfStmt>(node); branch && next == branch->getThen())
        return findComparison(branch->getCond(), BO_LAnd, BO_LE, index);
    if (const auto *loop = dyn_cast<ForStmt>(node)) return findComparison(loop->getCond(), BO_LAnd, BO_LE, index);
    if (const auto *loop = dyn_cast<WhileStmt>(node)) return findComparison(loop->getCond(), BO_LAnd, BO_LE, index);
    for (const Stmt *earlier : node->children()) {
        if (earlier == next || !isa<CompoundStmt>(node)) break;
        if (const auto *exit = dyn_cast<IfStmt>(earlier); exit && onlyLeaves(exit->getThen()))
            if (const BinaryOperator *guard = findComparison(exit->getCond(), BO_LOr, BO_GT, index)) return guard;
    }
    return nullptr;
}

/// `test` holds for each other launch that makes this access to a buffer of known size, with its number of elements.
bool holdsForOtherLaunches(const Unit &unit, const KernelRun &kernel, const Event &access,
                           llvm::function_ref<bool(const Launch &, const Term *)> test) {
    const auto spellingOf = [&](const Event &event) {
        const Expr *written = unit.expressionAt(event.site);
        return written ? unit.map().spelling(written->getSourceRange()) : unit.span(event.site);
    };
    return llvm::all_of(kernel.trace.events, [&](const Event &other) {
        if (!other.inLaunch || other.inLaunch == &kernel.event || !isAccess(other)) return true;
        const auto &same = other.get<event::Access>();
        const Term *size = same.buffer.region->size;
        if (!size || spellingOf(other) != spellingOf(access)) return true;
        return test(other.inLaunch->get<Launch>(), kernel.trace.terms.divide(size, same.bytes));
    });
}

/// The kernel does nothing with it but to compare and to index, so it is no datum that happens to equal the count.
bool isOnlyMeasure(const FunctionDecl *function, const ParmVarDecl *parameter) {
    bool isDatum = false;
    forEachNode(function->getBody(), [&](const Stmt *node) {
        if (!isa<DeclRefExpr>(node) || cast<DeclRefExpr>(node)->getDecl() != parameter) return;
        isDatum |= llvm::none_of(pathTo(function->getBody(), node), [](const Stmt *around) {
            const auto *operation = dyn_cast<BinaryOperator>(around);
            return operation ? operation->isRelationalOp() : isa<ArraySubscriptExpr>(around);
        });
    });
    return !isDatum;
}

/// The host takes the argument and the grid from one variable.
bool sizesGrid(const Unit &unit, const KernelRun &kernel, const Argument &argument) {
    const ValueDecl *variable = variableIn(unit.expressionAt(argument.site));
    bool isInput = false;
    if (const FunctionDecl *launcher =
            variable && kernel.launch.gridSite ? unit.declarationOf(kernel.event.stack->function) : nullptr)
        forEachInput(launcher, unit.expressionAt(kernel.launch.gridSite),
                     [&](const ValueDecl *input) { isInput |= input == variable; });
    return isInput;
}

const ParmVarDecl *parameterWith(const Unit &unit, const KernelRun &kernel, const FunctionDecl *function,
                                 const Term *count) {
    SmallVector<const ParmVarDecl *> equal;
    for (const auto &[parameter, argument] : llvm::zip(function->parameters(), kernel.launch.arguments))
        if (argument.term == count && parameter->getIdentifier() && !isReassigned(function, parameter) &&
            (count->op != Op::Constant || isOnlyMeasure(function, parameter) || sizesGrid(unit, kernel, argument)))
            equal.push_back(parameter);
    if (equal.size() > 1)
        llvm::erase_if(equal, [&](const ParmVarDecl *each) { return !isOnlyMeasure(function, each); });
    return equal.size() == 1 ? equal.front() : nullptr;
}

} // namespace

std::optional<Fix> tightenGuard(const Unit &unit, const KernelRun &kernel, const Event &access) {
    const VarDecl *index = indexVariableOf(unit.expressionAt(access.site));
    const FunctionDecl *function = unit.declarationOf(access.stack->function);
    if (!index) return std::nullopt;
    const std::vector<const Stmt *> path = pathTo(function->getBody(), unit.expressionAt(access.site));
    const BinaryOperator *guard = nullptr;
    for (size_t depth = path.size(); !guard && depth-- > 1;) guard = looseGuardIn(path[depth - 1], path[depth], index);
    // Another launch may pass the last index, and not the count.
    const auto letsOneThrough = [&](const Launch &launch, const Term *count) {
        return llvm::any_of(launch.events, [&](const Event *event) {
            const auto *bound = event->as<event::Bound>();
            return bound && bound->limit == kernel.trace.terms.add(count, 1);
        });
    };
    if (!guard || !holdsForOtherLaunches(unit, kernel, access, letsOneThrough)) return std::nullopt;
    const char *tighter = guard->getOpcode() == BO_LE ? "<" : ">=";
    Rewrite rewrite(unit, guard);
    if (access.stack->caller != kernel.event.stack && !isFollowedFromEveryCall(unit, function)) return std::nullopt;
    if (restsOnParameters(function, guard->getRHS())) rewrite.unlessUsedElsewhere(function);
    return rewrite.forAnyInstance()
        .replace(guard->getOperatorLoc(), tighter)
        .fix(phrase("compare with '{0}'", tighter));
}

std::optional<Fix> addGuard(const Unit &unit, const KernelRun &kernel, const Event &access, const Term *count) {
    const VarDecl *index = indexVariableOf(unit.expressionAt(access.site));
    const FunctionDecl *function = unit.declarationOf(access.stack->function);
    if (!index || access.stack->caller != kernel.event.stack || access.loop != kernel.event.loop ||
        !kernel.select(synchronises).empty())
        return std::nullopt;
    const auto declares = [&](const Stmt *statement) {
        return isa<DeclStmt>(statement) && llvm::is_contained(cast<DeclStmt>(statement)->decls(), index);
    };
    const auto statements = function->getBody()->children();
    const auto declaration = llvm::find_if(statements, declares);
    const ParmVarDecl *parameter = parameterWith(unit, kernel, function, count);
    if (declaration == statements.end() || !index->getInit() || isReassigned(function, index) || !parameter)
        return std::nullopt;
    const auto passesCount = [&](const Launch &launch, const Term *elements) {
        return launch.arguments[parameter->getFunctionScopeIndex()].term == elements;
    };
    if (!holdsForOtherLaunches(unit, kernel, access, passesCount)) return std::nullopt;
    const std::string guard = phrase("if ({0} >= {1}) return;", index->getName(), parameter->getName());
    Rewrite rewrite(unit, *declaration);
    return addStatementAfter(rewrite.forAnyInstance(), function, *declaration, guard)
        .unlessUsedElsewhere(function)
        .fix("add '" + guard + "'");
}

} // namespace cudalint
