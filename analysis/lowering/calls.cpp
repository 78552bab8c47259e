#include "analysis/lowering/calls.h"

#include "analysis/lowering/expressions.h"
#include "analysis/syntax/expression_text.h"
#include "analysis/syntax/qualifiers.h"

#include <clang/AST/ExprCXX.h>

namespace cudalint::lowering {
namespace {

using namespace clang;

ArrayRef<const Expr *> argumentsOf(const CallExpr *call) { return {call->getArgs(), call->getNumArgs()}; }

void lowerLaunch(Builder &builder, const CUDAKernelCallExpr *call) {
    ir::Launch launch{lowerExpression(builder, call->getCallee())};
    if (const CallExpr *configuration = call->getConfig())
        launch.shape = lowerArguments(builder, argumentsOf(configuration));
    // Clang gives a launch from a kernel another shape of configuration.
    if (launch.shape.size() != 4) launch.shape.clear();
    launch.arguments = lowerArguments(builder, argumentsOf(call));
    builder.emit(std::move(launch), builder.sites.of(call));
}

bool isTrivialAssignment(const CXXMethodDecl *method) {
    return method->isTrivial() && (method->isCopyAssignmentOperator() || method->isMoveAssignmentOperator());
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
        if (method && method->isVirtual())
            callee = object->containsErrors() ? nullptr : method->getDevirtualizedMethod(object, false);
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
