#include "analysis/syntax/expression_text.h"

#include "analysis/syntax/parsed_file.h"
#include "analysis/syntax/qualifiers.h"
#include "analysis/syntax/syntax.h"

namespace cudalint {

using namespace clang;

prec::Level precedenceOf(BinaryOperatorKind operation) {
    if (BinaryOperator::isPtrMemOp(operation)) return prec::PointerToMember;
    if (BinaryOperator::isMultiplicativeOp(operation)) return prec::Multiplicative;
    if (BinaryOperator::isAdditiveOp(operation)) return prec::Additive;
    if (BinaryOperator::isShiftOp(operation)) return prec::Shift;
    if (BinaryOperator::isRelationalOp(operation)) return prec::Relational;
    if (BinaryOperator::isEqualityOp(operation)) return prec::Equality;
    switch (operation) {
    case BO_Cmp: return prec::Spaceship;
    case BO_And: return prec::And;
    case BO_Xor: return prec::ExclusiveOr;
    case BO_Or: return prec::InclusiveOr;
    case BO_LAnd: return prec::LogicalAnd;
    case BO_LOr: return prec::LogicalOr;
    case BO_Comma: return prec::Comma;
    default: return prec::Assignment;
    }
}

bool fallsApart(const Expr *expression, prec::Level level) {
    const Expr *bare = expression->IgnoreImplicit();
    if (const auto *binary = dyn_cast<BinaryOperator>(bare)) return precedenceOf(binary->getOpcode()) < level;
    if (const auto *overloaded = dyn_cast<CXXOperatorCallExpr>(bare); overloaded && overloaded->isInfixBinaryOp())
        return precedenceOf(BinaryOperator::getOverloadedOpcode(overloaded->getOperator())) < level;
    return isa<AbstractConditionalOperator>(bare) && level > prec::Assignment;
}

std::string asOperand(const ParsedFile &file, const Expr *expression, prec::Level level) {
    return fallsApart(expression, level) ? "(" + file.text(expression) + ")" : file.text(expression);
}

const ValueDecl *variableIn(const Expr *expression) {
    const Expr *bare = expression ? expression->IgnoreParenCasts() : nullptr;
    if (const auto *member = dyn_cast_or_null<MemberExpr>(bare)) return member->getMemberDecl();
    const auto *reference = dyn_cast_or_null<DeclRefExpr>(bare);
    return reference ? reference->getDecl() : nullptr;
}

const Expr *barePointer(const Expr *pointer) {
    const auto *choice = dyn_cast<ConditionalOperator>(pointer->IgnoreParenCasts());
    if (!choice) return pointer->IgnoreParenCasts();
    const Expr *then = barePointer(choice->getTrueExpr());
    const Expr *otherwise = barePointer(choice->getFalseExpr());
    const auto isNull = [](const Expr *arm) {
        const auto *number = dyn_cast<IntegerLiteral>(arm);
        return isa<CXXNullPtrLiteralExpr, GNUNullExpr>(arm) || (number && number->getValue().isZero());
    };
    const auto baseOf = [](const Expr *arm) {
        const auto *address = dyn_cast<UnaryOperator>(arm);
        return address && address->getOpcode() == UO_AddrOf ? address->getSubExpr() : arm;
    };
    const ValueDecl *variable = variableIn(baseOf(then));
    const auto isSameText = [&] {
        const SourceManager &sources = variable->getASTContext().getSourceManager();
        return sources.getSpellingLoc(then->getExprLoc()) == sources.getSpellingLoc(otherwise->getExprLoc()) &&
               variable == variableIn(baseOf(otherwise));
    };
    if (isNull(then)) return otherwise;
    return isNull(otherwise) || (variable && isSameText()) ? then : choice;
}

const UnaryOperator *addressIn(const Expr *pointer) {
    const auto *address = dyn_cast_or_null<UnaryOperator>(pointer ? barePointer(pointer) : nullptr);
    return address && address->getOpcode() == UO_AddrOf ? address : nullptr;
}

bool changesSomething(const Expr *expression) {
    bool changes = false;
    forEachNode(expression, [&](const Stmt *node) {
        if (const auto *unary = dyn_cast<UnaryOperator>(node)) changes |= unary->isIncrementDecrementOp();
        if (const auto *binary = dyn_cast<BinaryOperator>(node)) changes |= binary->isAssignmentOp();
        if (const auto *call = dyn_cast<CallExpr>(node)) {
            // A call such as `ceil(n / 16.0)` or `divUp(n, 16)` only computes.
            const auto *method = dyn_cast_or_null<CXXMethodDecl>(call->getDirectCallee());
            const auto isNumber = [](const Expr *argument) {
                return argument->isPRValue() && argument->getType()->isArithmeticType();
            };
            changes |=
                method ? !method->isConst() : call->getNumArgs() == 0 || !llvm::all_of(call->arguments(), isNumber);
        }
    });
    return changes;
}

} // namespace cudalint
