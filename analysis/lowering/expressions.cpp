#include "analysis/lowering/expressions.h"

#include "analysis/lowering/calls.h"
#include "analysis/lowering/objects.h"
#include "analysis/lowering/operators.h"
#include "analysis/lowering/statements.h"
#include "analysis/lowering/unread.h"
#include "analysis/lowering/variables.h"

#include "analysis/lowering/layouts.h"
#include <cmath>

namespace cudalint::lowering {
namespace {

using namespace clang;

/// The expression inside a node that adds nothing to it.
const Expr *wrappedBy(const Expr *expression) {
    if (const auto *parentheses = dyn_cast<ParenExpr>(expression)) return parentheses->getSubExpr();
    if (const auto *argument = dyn_cast<CXXDefaultArgExpr>(expression)) return argument->getExpr();
    if (const auto *initializer = dyn_cast<CXXDefaultInitExpr>(expression)) return initializer->getExpr();
    if (const auto *parameter = dyn_cast<SubstNonTypeTemplateParmExpr>(expression)) return parameter->getReplacement();
    if (const auto *rewritten = dyn_cast<CXXRewrittenBinaryOperator>(expression)) return rewritten->getSemanticForm();
    if (const auto *constant = dyn_cast<ConstantExpr>(expression)) return constant->getSubExpr();
    return nullptr;
}

/// Only a number of quarters is kept exactly.
ir::Constant constantOf(const FloatingLiteral *literal) {
    const double scaled = literal->getValueAsApproximateDouble() * 4;
    if (scaled > 1e15 || scaled != std::floor(scaled)) return {.form = ir::Constant::Form::OtherReal};
    const auto quarters = static_cast<ir::Integer>(scaled);
    return quarters % 4 == 0 ? ir::Constant{quarters / 4, ir::Constant::Form::Ratio}
                             : ir::Constant{quarters, ir::Constant::Form::Ratio, 4};
}

Register lowerSizeOf(Builder &builder, const UnaryExprOrTypeTraitExpr *query) {
    if (query->getKind() != UETT_SizeOf) {
        const std::optional<ir::Integer> constant = folded(builder, query);
        return constant ? builder.constant(*constant) : builder.opaque();
    }
    if (builder.unknowns.affect(query)) return builder.compute(ir::Unknown{ir::Unknown::Reason::MissingValue});
    const QualType type = query->getTypeOfArgument();
    return builder.compute(ir::SizeOf{builder.sizeOf(type.isNull() ? type : type.getNonReferenceType())},
                           builder.sites.of(query));
}

/// Equal types have one address, and that is what `type_info` compares.
Register lowerTypeid(Builder &builder, const CXXTypeidExpr *query) {
    if (query->isPotentiallyEvaluated()) return giveUp(builder, query, 0);
    return builder.constant(builder.types.numberOf(query->isTypeOperand() ? query->getTypeOperand(builder.ast)
                                                                          : query->getExprOperand()->getType()));
}

Register lowerChoice(Builder &builder, const AbstractConditionalOperator *choice, Register into) {
    if (const auto *elvis = dyn_cast<BinaryConditionalOperator>(choice)) {
        const Register common = lowerExpression(builder, elvis->getCommon());
        builder.sharedOperands[elvis->getOpaqueValue()] = common;
    }
    ir::If branch{.condition = lowerTest(builder, choice->getCond())};
    Register then = 0;
    Register otherwise = 0;
    branch.then = builder.block([&] { then = lowerExpression(builder, choice->getTrueExpr(), into); });
    branch.otherwise = builder.block([&] { otherwise = lowerExpression(builder, choice->getFalseExpr(), into); });
    if (choice->getType()->isVoidType()) {
        builder.emit(std::move(branch));
        return 0;
    }
    branch.form = ir::If::Form::Choice;
    branch.thenValue = into ? into : then;
    branch.otherwiseValue = into ? into : otherwise;
    return builder.compute(std::move(branch));
}

Register lowerElement(Builder &builder, const ArraySubscriptExpr *element) {
    const Register base = lowerExpression(builder, element->getBase());
    const Register index = lowerExpression(builder, element->getIdx());
    return builder.compute(ir::Offset{.base = base, .index = index, .stride = builder.sizeOf(element->getType())});
}

Register lowerStatementExpression(Builder &builder, const CompoundStmt *block, Register into) {
    const auto *last = block->body_empty() ? nullptr : dyn_cast<Expr>(block->body_back());
    Register value = 0;
    builder.inScope([&] {
        for (const Stmt *statement : block->body())
            if (statement != last) lowerStatement(builder, statement);
        value = last ? lowerExpression(builder, last, into) : builder.constant(0);
    });
    return value;
}

/// The object that a class-typed expression makes is destroyed at the end of the full expression.
bool isBoundTemporary(const Expr *expression) {
    expression = expression->IgnoreParenCasts();
    if (const auto *comma = dyn_cast<BinaryOperator>(expression)) return isBoundTemporary(comma->getRHS());
    if (const auto *choice = dyn_cast<ConditionalOperator>(expression))
        return isBoundTemporary(choice->getTrueExpr()) || isBoundTemporary(choice->getFalseExpr());
    return isa<CXXBindTemporaryExpr>(expression);
}

Register lowerOther(Builder &builder, const Expr *expression, Register into) {
    switch (expression->getStmtClass()) {
    case Stmt::CXXThisExprClass: return builder.self ? builder.self : builder.opaque();
    case Stmt::CXXNullPtrLiteralExprClass:
    case Stmt::GNUNullExprClass: return builder.constant(0);
    case Stmt::FloatingLiteralClass: return builder.compute(constantOf(cast<FloatingLiteral>(expression)));
    case Stmt::StringLiteralClass:
    case Stmt::PredefinedExprClass: return builder.compute(ir::Literal{builder.sizeOf(expression->getType())});
    case Stmt::UnaryExprOrTypeTraitExprClass: return lowerSizeOf(builder, cast<UnaryExprOrTypeTraitExpr>(expression));
    case Stmt::CXXTypeidExprClass: return lowerTypeid(builder, cast<CXXTypeidExpr>(expression));
    case Stmt::MaterializeTemporaryExprClass: return materialize(builder, cast<MaterializeTemporaryExpr>(expression));
    case Stmt::CXXBindTemporaryExprClass:
        return lowerExpression(builder, cast<CXXBindTemporaryExpr>(expression)->getSubExpr(), into);
    case Stmt::CXXNewExprClass: return lowerNew(builder, cast<CXXNewExpr>(expression));
    case Stmt::CXXDeleteExprClass: lowerDelete(builder, cast<CXXDeleteExpr>(expression)); return 0;
    case Stmt::CXXThrowExprClass: builder.emit(ir::Jump{ir::Jump::Kind::Throw}); return 0;
    case Stmt::CXXConstructExprClass:
    case Stmt::CXXTemporaryObjectExprClass:
    case Stmt::LambdaExprClass:
    case Stmt::CXXStdInitializerListExprClass:
        if (!into) break;
        buildObject(builder, expression, into);
        return into;
    case Stmt::OpaqueValueExprClass:
        if (const Register known = builder.sharedOperands.lookup(expression)) return known;
        break;
    case Stmt::ImplicitValueInitExprClass:
    case Stmt::CXXScalarValueInitExprClass: return lowerZero(builder, expression->getType(), into);
    case Stmt::InitListExprClass: return lowerList(builder, cast<InitListExpr>(expression), into);
    case Stmt::StmtExprClass: return lowerStatementExpression(builder, cast<StmtExpr>(expression)->getSubStmt(), into);
    default:
        if (const std::optional<ir::Integer> constant = folded(builder, expression)) return builder.constant(*constant);
    }
    return giveUp(builder, expression, into);
}

/// The bits of the bytes that hold it. A store makes those opaque, so only what a caller has set is known.
Register readBitField(Builder &builder, const Expr *place, Register address) {
    using enum ir::Binary::Operator;
    const ir::Type *type = builder.types.of(place->getType());
    const auto *member = dyn_cast<MemberExpr>(place->IgnoreParens());
    const auto *field = member ? dyn_cast<FieldDecl>(member->getMemberDecl()) : nullptr;
    const bool isPlain = field && !builder.mayRunOnDevice && type->isUnsigned() && hasLayout(field->getParent());
    const uint64_t shift = isPlain ? builder.ast.getFieldOffset(field) % 8 : 0;
    if (!isPlain || shift + field->getBitWidthValue() > 32)
        return builder.compute(ir::Unknown{ir::Unknown::Reason::BitField, type});
    const ir::Type *word = &ir::basic::unsigned32;
    const auto calculate = [&](ir::Binary::Operator operation, Register left, ir::Integer right) {
        return builder.compute(ir::Binary{operation, left, builder.constant(right), word, word, word},
                               builder.sites.of(place));
    };
    const Register bits = calculate(Divide, builder.compute(ir::Load{address, word}), ir::Integer{1} << shift);
    return calculate(Remainder, bits, ir::Integer{1} << field->getBitWidthValue());
}

/// Where an operand did not compile, Clang leaves the others as variables, though the operator only reads them.
bool isOnlyRead(const Expr *operand, const Expr *operation) {
    if (!operand->getType()->isArithmeticType()) return false;
    if (const auto *binary = dyn_cast<BinaryOperator>(operation))
        return binary->isAssignmentOp() ? operand == binary->getRHS() : binary->getOpcode() != BO_Shr;
    return isa<ArraySubscriptExpr>(operation);
}

} // namespace

std::optional<ir::Integer> folded(const Builder &builder, const Expr *expression) {
    Expr::EvalResult result;
    if (!expression || expression->isValueDependent() || !expression->isPRValue() || expression->getType().isNull() ||
        !expression->getType()->isIntegralOrEnumerationType() || !expression->EvaluateAsInt(result, builder.ast) ||
        builder.unknowns.affect(expression))
        return std::nullopt;
    return integerOf(result.Val.getInt());
}

Register lowerExpression(Builder &builder, const Expr *expression, Register into) {
    if (!expression) return builder.opaque();
    while (const Expr *inner = wrappedBy(expression)) expression = inner;
    const QualType type = expression->getType();
    if (expression->isTypeDependent() || type.isNull()) return giveUp(builder, expression, into);
    if (const auto *full = dyn_cast<ExprWithCleanups>(expression)) {
        Register value = 0;
        builder.inFullExpression([&] { value = lowerExpression(builder, full->getSubExpr(), into); });
        return value;
    }
    if (!into && expression->isPRValue() && isAggregate(type)) {
        into = builder.compute(ir::Object{builder.types.of(type)});
        if (isBoundTemporary(expression)) builder.defer(into, type, /*isTemporary=*/true, expression);
    }
    if (const std::optional<Register> unread = lowerIfUnread(builder, expression, into)) return *unread;
    if (const auto *conversion = dyn_cast<CastExpr>(expression)) return lowerCast(builder, conversion, into);
    if (isa<DeclRefExpr, MemberExpr>(expression)) return lowerName(builder, expression);
    if (const auto *binary = dyn_cast<BinaryOperator>(expression)) return lowerBinary(builder, binary, into);
    if (const auto *unary = dyn_cast<UnaryOperator>(expression)) return lowerUnary(builder, unary);
    if (const auto *call = dyn_cast<CallExpr>(expression)) return lowerCall(builder, call, into);
    if (const auto *choice = dyn_cast<AbstractConditionalOperator>(expression))
        return lowerChoice(builder, choice, into);
    if (const auto *element = dyn_cast<ArraySubscriptExpr>(expression);
        element && element->getBase()->getType()->isPointerType())
        return lowerElement(builder, element);
    return lowerOther(builder, expression, into);
}

Register lowerTest(Builder &builder, const Expr *condition) {
    const Register value = lowerExpression(builder, condition);
    const ir::Site *site = builder.sites.of(condition);
    return builder.compute(ir::Test{value, site->type}, site);
}

Register lowerRead(Builder &builder, const Expr *place, Register address) {
    const QualType type = place->getType();
    if (type.isNull()) return builder.opaque();
    if (place->refersToBitField()) return readBitField(builder, place, address);
    if (type->isVectorType() || type->isAnyComplexType())
        return builder.compute(ir::Unknown{.type = builder.types.of(type)});
    return builder.compute(ir::Load{address, builder.types.of(type)}, builder.sites.ofLoad(place->IgnoreParens()));
}

Register giveUp(Builder &builder, const Expr *expression, Register into) {
    ir::Unknown unknown{.into = into};
    for (const Stmt *child : expression->children())
        if (const auto *part = dyn_cast_or_null<Expr>(child); part && !part->getType().isNull())
            if (const Register value = lowerExpression(builder, part); value && !isOnlyRead(part, expression))
                unknown.operands.push_back(value);
    if (into)
        unknown.size = builder.sizeOf(expression->getType());
    else if (expression->isPRValue() && !expression->getType().isNull())
        unknown.type = builder.types.of(expression->getType());
    if (!expression->containsErrors() && !expression->isTypeDependent()) return builder.compute(std::move(unknown));
    unknown.reason = ir::Unknown::Reason::CompilerError;
    return builder.compute(std::move(unknown), builder.sites.of(expression));
}

} // namespace cudalint::lowering
