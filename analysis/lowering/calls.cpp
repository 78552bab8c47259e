#include "analysis/lowering/calls.h"

#include "analysis/lowering/expressions.h"
#include "analysis/syntax/expression_text.h"
#include "analysis/syntax/qualifiers.h"

#include "analysis/syntax/syntax.h"
#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/SmallPtrSet.h>

namespace cudalint::lowering {
namespace {

using namespace clang;

ArrayRef<const Expr *> argumentsOf(const CallExpr *call) { return {call->getArgs(), call->getNumArgs()}; }

void lowerLaunch(Builder &builder, const CUDAKernelCallExpr *call) {
    ir::Launch launch{lowerExpression(builder, call->getCallee())};
    if (const CallExpr *configuration = call->getConfig())
        launch.shape = lowerArguments(builder, argumentsOf(configuration));
    // For a launch from a kernel, Clang puts two more arguments in front.
    if (launch.shape.size() == 6) launch.shape.erase(launch.shape.begin(), launch.shape.begin() + 2);
    if (launch.shape.size() != 4) launch.shape.clear();
    launch.arguments = lowerArguments(builder, argumentsOf(call));
    builder.emit(std::move(launch), builder.sites.of(call));
}

bool isTrivialAssignment(const CXXMethodDecl *method) {
    return method->isTrivial() && (method->isCopyAssignmentOperator() || method->isMoveAssignmentOperator());
}

bool isQualified(const CallExpr *call) {
    const auto *member = dyn_cast<MemberExpr>(call->getCallee()->IgnoreParens());
    return member && member->hasQualifier();
}

bool overrides(const CXXMethodDecl *method, const CXXMethodDecl *overridden) {
    return method->getCanonicalDecl() == overridden->getCanonicalDecl() ||
           llvm::any_of(method->overridden_methods(),
                        [&](const CXXMethodDecl *next) { return overrides(next, overridden); });
}

/// Null if the object's class decides. No other unit derives from a class that the main file defines.
const CXXMethodDecl *onlyTargetOf(const Builder &builder, const CXXMethodDecl *method, const Expr *object) {
    if (const CXXMethodDecl *known = method->getDevirtualizedMethod(object, false)) return known;
    if (builder.file.span(method->getParent()).file != builder.file.mainFile()) return nullptr;
    llvm::SmallPtrSet<const CXXMethodDecl *, 2> targets;
    for (const FunctionDecl *function : builder.file.syntax().functions)
        if (const auto *other = dyn_cast<CXXMethodDecl>(function);
            other && other->isVirtual() && !other->isPureVirtual() && overrides(other, method))
            targets.insert(other->getCanonicalDecl());
    // With several bases, its object may lie elsewhere.
    return targets.size() == 1 && (*targets.begin())->getParent()->getNumBases() <= 1 ? *targets.begin() : nullptr;
}

} // namespace

std::vector<ir::Operand> lowerArguments(Builder &builder, ArrayRef<const Expr *> arguments) {
    std::vector<ir::Operand> operands;
    operands.reserve(arguments.size());
    for (const Expr *argument : arguments) {
        if (!argument) continue;
        const Register value = lowerExpression(builder, argument);
        operands.push_back({value ? value : builder.constant(0), builder.sites.ofArgument(argument),
                            builder.places.lookup(barePointer(argument))});
    }
    return operands;
}

Register lowerCall(Builder &builder, const CallExpr *call, Register into) {
    if (const auto *launch = dyn_cast<CUDAKernelCallExpr>(call)) {
        lowerLaunch(builder, launch);
        return 0;
    }
    const FunctionDecl *callee = call->getDirectCallee();
    if (const auto *named = dyn_cast<DeclRefExpr>(call->getCallee()->IgnoreParenImpCasts());
        named && builder.unknowns.affectArgumentsOf(named))
        callee = nullptr;
    if (callee && callee->isConstexpr() && (builder.mayRunOnDevice || isFromLibrary(callee)))
        if (const std::optional<ir::Integer> constant = folded(builder, call)) return builder.constant(*constant);

    ArrayRef<const Expr *> arguments = argumentsOf(call);
    const auto *method = dyn_cast_or_null<CXXMethodDecl>(callee);
    const Expr *object = nullptr;
    if (const auto *memberCall = dyn_cast<CXXMemberCallExpr>(call)) object = memberCall->getImplicitObjectArgument();
    if (isa<CXXOperatorCallExpr>(call) && method && !arguments.empty()) object = arguments.consume_front();
    if (object && method && isTrivialAssignment(method) && arguments.size() == 1) {
        const ir::Copy copy{lowerExpression(builder, object), lowerExpression(builder, arguments[0]),
                            builder.types.of(builder.ast.getCanonicalTagType(method->getParent()))};
        builder.emit(copy, builder.sites.of(call));
        return copy.to;
    }

    ir::Call lowered{.into = into};
    if (object) {
        lowered.object = {lowerExpression(builder, object), builder.sites.ofOperand(object)};
        if (method && method->isVirtual() && !isQualified(call)) {
            callee = object->containsErrors() ? nullptr : onlyTargetOf(builder, method, object);
            lowered.isVirtual = !callee && !object->containsErrors() && !isFromLibrary(method);
            if (lowered.isVirtual) callee = method;
        }
    } else if (!callee) {
        if (!isa<CXXPseudoDestructorExpr>(call->getCallee()->IgnoreParens()))
            lowered.target = lowerExpression(builder, call->getCallee());
    } else if (const auto *member = dyn_cast<MemberExpr>(call->getCallee()->IgnoreParenImpCasts())) {
        lowered.object.site = builder.sites.ofOperand(member->getBase());
    }
    lowered.callee = builder.symbols.of(callee);
    lowered.arguments = lowerArguments(builder, arguments);
    return builder.compute(std::move(lowered), builder.sites.of(call));
}

} // namespace cudalint::lowering
