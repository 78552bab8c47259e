#include "analysis/lowering/operators.h"

#include "analysis/lowering/expressions.h"
#include "analysis/lowering/layouts.h"

#include <clang/AST/DeclCXX.h>

namespace cudalint::lowering {
namespace {

using namespace clang;

/// It is lowered to a `Binary` whose result is its value.
bool isArithmetic(const Expr *expression) {
    const auto *binary = dyn_cast<BinaryOperator>(expression);
    return binary && !binary->isAssignmentOp() && !binary->isLogicalOp() && !binary->isCommaOp() &&
           !binary->isPtrMemOp();
}

ir::Binary::Operator operatorOf(BinaryOperatorKind kind) {
    using enum ir::Binary::Operator;
    switch (BinaryOperator::isCompoundAssignmentOp(kind) ? BinaryOperator::getOpForCompoundAssignment(kind) : kind) {
    case BO_Mul: return Multiply;
    case BO_Div: return Divide;
    case BO_Rem: return Remainder;
    case BO_Add: return Add;
    case BO_Sub: return Subtract;
    case BO_Shl: return ShiftLeft;
    case BO_Shr: return ShiftRight;
    case BO_LT: return Less;
    case BO_GT: return Greater;
    case BO_LE: return AtMost;
    case BO_GE: return AtLeast;
    case BO_EQ: return Equal;
    case BO_NE: return Unequal;
    case BO_And: return And;
    case BO_Xor: return Xor;
    case BO_Or: return Or;
    default: return ThreeWay;
    }
}

Register calculate(Builder &builder, const BinaryOperator *operation, Register left, QualType leftType, Register right,
                   QualType resultType) {
    const QualType rightType = operation->getRHS()->getType();
    ir::Binary binary{.operation = operatorOf(operation->getOpcode()),
                      .left = left,
                      .right = right,
                      .leftType = builder.types.of(leftType),
                      .rightType = builder.types.of(rightType),
                      .type = builder.types.of(resultType),
                      .accumulates = operation->getOpcode() == BO_AddAssign};
    const bool isAdditive =
        binary.operation == ir::Binary::Operator::Add || binary.operation == ir::Binary::Operator::Subtract;
    if (isAdditive && (binary.leftType->isPointer() || binary.rightType->isPointer()))
        binary.stride = builder.sizeOf((binary.leftType->isPointer() ? leftType : rightType)->getPointeeType());
    return builder.compute(binary, builder.sites.of(operation));
}

Register convert(Builder &builder, Register value, QualType from, QualType to, const Expr *site = nullptr) {
    return builder.compute(ir::Convert{value, builder.types.of(from), builder.types.of(to)}, builder.sites.of(site));
}

Register lowerLogical(Builder &builder, const BinaryOperator *operation) {
    const bool isAnd = operation->getOpcode() == BO_LAnd;
    ir::If branch{.form = isAnd ? ir::If::Form::And : ir::If::Form::Or,
                  .condition = lowerTest(builder, operation->getLHS())};
    Register &right = isAnd ? branch.thenValue : branch.otherwiseValue;
    (isAnd ? branch.then : branch.otherwise) = builder.block([&] { right = lowerTest(builder, operation->getRHS()); });
    return builder.compute(std::move(branch));
}

/// The value that it stores.
Register lowerCompound(Builder &builder, const CompoundAssignOperator *operation, Register address, Register right) {
    const QualType type = operation->getLHS()->getType();
    const QualType leftType = operation->getComputationLHSType();
    const QualType resultType = operation->getComputationResultType();
    const auto differs = [&](QualType other) {
        return type.isNull() || other.isNull() || !ASTContext::hasSameUnqualifiedType(type, other);
    };
    Register left = lowerRead(builder, operation->getLHS(), address);
    if (differs(leftType)) left = convert(builder, left, type, leftType);
    const Register result = calculate(builder, operation, left, leftType, right, resultType);
    return convert(builder, result, resultType, type, differs(resultType) ? operation : nullptr);
}

Register lowerAssignment(Builder &builder, const BinaryOperator *operation) {
    const Expr *place = operation->getLHS();
    const Register right = lowerExpression(builder, operation->getRHS());
    // Only in C is that no call, and only there is the result a value.
    if (place->getType()->isRecordType())
        return builder.compute(ir::Copy{lowerExpression(builder, place), right, builder.types.of(place->getType())},
                               builder.sites.of(operation));
    ir::Store store{lowerExpression(builder, place), right, builder.types.of(place->getType())};
    if (const auto *compound = dyn_cast<CompoundAssignOperator>(operation))
        store.value = lowerCompound(builder, compound, store.address, right);
    else
        store.formula = formulaIn(builder, operation->getRHS());
    if (place->refersToBitField()) store.value = builder.compute(ir::Unknown{ir::Unknown::Reason::BitField});
    builder.emit(store, builder.sites.of(place->IgnoreParens()));
    return operation->isPRValue() ? store.value : store.address;
}

Register lowerCounting(Builder &builder, const UnaryOperator *operation, Register address) {
    const Expr *place = operation->getSubExpr();
    ir::Unary next{operation->isIncrementOp() ? ir::Unary::Operator::Increment : ir::Unary::Operator::Decrement,
                   lowerRead(builder, place, address), builder.types.of(place->getType())};
    if (next.type->isPointer()) next.stride = builder.sizeOf(place->getType()->getPointeeType());
    const Register stored = builder.compute(next);
    builder.emit(ir::Store{address, stored, next.type}, builder.sites.of(place->IgnoreParens()));
    if (operation->isPostfix()) return next.operand;
    return operation->isPRValue() ? stored : address;
}

/// From the operand to the result; nothing if a base on the way is virtual.
std::optional<int64_t> distanceOf(const CastExpr *cast) {
    const bool leadsDown = cast->getCastKind() == CK_BaseToDerived;
    const QualType derived = leadsDown ? cast->getType() : cast->getSubExpr()->getType();
    const CXXRecordDecl *record =
        derived->isPointerType() ? derived->getPointeeCXXRecordDecl() : derived->getAsCXXRecordDecl();
    int64_t distance = 0;
    for (const CXXBaseSpecifier *step : cast->path()) {
        const CXXRecordDecl *base = step->getType()->getAsCXXRecordDecl();
        const std::optional<int64_t> offset = step->isVirtual() ? std::nullopt : offsetOfBase(record, base);
        if (!offset) return std::nullopt;
        distance += *offset;
        record = base;
    }
    return leadsDown ? -distance : distance;
}

} // namespace

const ir::Site *formulaIn(Builder &builder, const Expr *value) {
    return isArithmetic(value->IgnoreParenCasts()) ? builder.sites.of(value) : nullptr;
}

Register lowerBinary(Builder &builder, const BinaryOperator *operation, Register into) {
    if (operation->isLogicalOp()) return lowerLogical(builder, operation);
    if (operation->isAssignmentOp()) return lowerAssignment(builder, operation);
    if (operation->isPtrMemOp()) return giveUp(builder, operation, into);
    const Register left = lowerExpression(builder, operation->getLHS());
    if (operation->isCommaOp()) return lowerExpression(builder, operation->getRHS(), into);
    const Register right = lowerExpression(builder, operation->getRHS());
    return calculate(builder, operation, left, operation->getLHS()->getType(), right, operation->getType());
}

Register lowerUnary(Builder &builder, const UnaryOperator *operation) {
    using enum ir::Unary::Operator;
    const Expr *operand = operation->getSubExpr();
    if (operation->getOpcode() == UO_LNot)
        return builder.compute(ir::Unary{Not, lowerTest(builder, operand), builder.types.of(builder.ast.BoolTy)});
    const Register value = lowerExpression(builder, operand);
    if (operation->isIncrementDecrementOp()) return lowerCounting(builder, operation, value);
    switch (operation->getOpcode()) {
    case UO_Minus: return builder.compute(ir::Unary{Negate, value, builder.types.of(operand->getType())});
    case UO_Not: return builder.compute(ir::Unary{Complement, value, builder.types.of(operand->getType())});
    case UO_Real:
    case UO_Imag: return builder.compute(ir::Unknown{.type = builder.types.of(operation->getType())});
    default: return value;
    }
}

Register lowerCast(Builder &builder, const CastExpr *cast, Register into) {
    const Expr *operand = cast->getSubExpr();
    switch (cast->getCastKind()) {
    case CK_LValueToRValue: {
        const Register address = lowerExpression(builder, operand);
        if (!into) return lowerRead(builder, operand, address);
        builder.emit(ir::Copy{into, address, builder.types.of(cast->getType())}, builder.sites.of(operand));
        return into;
    }
    case CK_NoOp:
    case CK_ConstructorConversion:
    case CK_UserDefinedConversion: return lowerExpression(builder, operand, into);
    case CK_BitCast:
    case CK_LValueBitCast:
    case CK_ArrayToPointerDecay:
    case CK_FunctionToPointerDecay:
    case CK_BuiltinFnToFnPtr:
    case CK_PointerToIntegral:
    case CK_IntegralToPointer:
    case CK_ToVoid: return lowerExpression(builder, operand);
    case CK_NullToPointer: return builder.constant(0);
    case CK_DerivedToBase:
    case CK_UncheckedDerivedToBase:
    case CK_BaseToDerived: return builder.offset(lowerExpression(builder, operand), distanceOf(cast));
    case CK_IntegralCast:
    case CK_IntegralToBoolean:
    case CK_PointerToBoolean:
    case CK_IntegralToFloating:
    case CK_FloatingToIntegral:
    case CK_FloatingToBoolean:
    case CK_FloatingCast: {
        const bool mayNotFit = cast->getCastKind() == CK_IntegralCast && isArithmetic(operand->IgnoreParens());
        return convert(builder, lowerExpression(builder, operand), operand->getType(), cast->getType(),
                       mayNotFit ? cast : nullptr);
    }
    default: return giveUp(builder, cast, into);
    }
}

} // namespace cudalint::lowering
