#include "analysis/lowering/objects.h"

#include "analysis/lowering/calls.h"
#include "analysis/lowering/expressions.h"
#include "analysis/lowering/layouts.h"
#include "analysis/lowering/operators.h"

namespace cudalint::lowering {
namespace {

using namespace clang;
using Contents = ir::Fill::Contents;

/// Beyond this many, the elements of an array are data.
constexpr size_t mostElements = 32;

void initializeField(Builder &builder, Register object, const FieldDecl *field, const Expr *initializer) {
    if (!initializer) return;
    const Register address = builder.member(object, field, nullptr);
    if (!field->isBitField()) return initialize(builder, address, field->getType(), initializer);
    builder.emit(ir::Store{address, builder.compute(ir::Unknown{ir::Unknown::Reason::BitField}), &ir::basic::boolean});
}

void initializeElements(Builder &builder, Register address, QualType type, ArrayRef<Expr *> parts) {
    const QualType element = builder.ast.getAsArrayType(type)->getElementType();
    if (!element->isRecordType() || element.isTrivialType(builder.ast)) lowerZero(builder, type, address);
    if (parts.size() <= mostElements) {
        const uint64_t stride = builder.types.of(element)->size;
        for (const auto &[index, part] : llvm::enumerate(parts))
            initialize(builder, builder.offset(address, index * stride), element, part);
        return;
    }
    for (const Expr *part : element->isArithmeticType() ? ArrayRef<Expr *>() : parts)
        builder.escape(lowerExpression(builder, part));
    builder.emit(ir::Fill{.address = address, .contents = Contents::Data, .size = builder.sizeOf(type)});
}

void initializeParts(Builder &builder, Register address, const RecordDecl *record, ArrayRef<Expr *> parts) {
    if (const auto *derived = dyn_cast<CXXRecordDecl>(record))
        for (const CXXBaseSpecifier &base : derived->bases())
            if (!parts.empty())
                initialize(builder,
                           builder.offset(address, offsetOfBase(derived, base.getType()->getAsCXXRecordDecl())),
                           base.getType(), parts.consume_front());
    for (const FieldDecl *field : record->fields()) {
        if (parts.empty() || field->isUnnamedBitField()) continue;
        initializeField(builder, address, field, parts.consume_front());
    }
}

void construct(Builder &builder, const CXXConstructExpr *construction, Register into) {
    const CXXConstructorDecl *constructor = construction->getConstructor();
    const QualType type = construction->getType();
    const ArrayRef<const Expr *> arguments(construction->getArgs(), construction->getNumArgs());
    if (construction->isElidable() && !arguments.empty())
        if (const auto *temporary = dyn_cast<MaterializeTemporaryExpr>(arguments[0]->IgnoreImpCasts()))
            return void(lowerExpression(builder, temporary->getSubExpr(), into));
    if (construction->requiresZeroInitialization()) lowerZero(builder, type, into);
    if (constructor->isTrivial() && constructor->isDefaultConstructor()) return;
    if (type->isArrayType())
        return builder.emit(ir::Fill{.address = into, .contents = Contents::Opaque, .size = builder.sizeOf(type)});
    if (constructor->isTrivial() && arguments.size() == 1)
        return builder.emit(ir::Copy{into, lowerExpression(builder, arguments[0]), builder.types.of(type)},
                            builder.sites.of(arguments[0]));
    builder.emit(ir::Call{.callee = builder.symbols.of(constructor),
                          .object = {into},
                          .arguments = lowerArguments(builder, arguments)},
                 builder.sites.of(construction));
}

/// It holds the address of its elements, and their number.
void buildInitializerList(Builder &builder, const CXXStdInitializerListExpr *list, Register into) {
    const Expr *elements = list->getSubExpr();
    builder.emit(ir::Store{into, lowerExpression(builder, elements), builder.types.of(builder.ast.VoidPtrTy)});
    builder.emit(ir::Store{builder.offset(into, 8), builder.constant(builder.types.of(elements->getType())->count),
                           builder.types.of(builder.ast.getSizeType())});
}

/// It is the library's, and the project has not replaced it.
bool isPlain(const FunctionDecl *allocator) {
    return allocator && allocator->isReplaceableGlobalAllocationFunction() && !allocator->hasBody();
}

Register allocate(Builder &builder, const CXXNewExpr *allocation, Register count) {
    const FunctionDecl *allocator = allocation->getOperatorNew();
    if (allocator && allocator->isReservedGlobalPlacementOperator() && allocation->getNumPlacementArgs() > 0)
        return lowerExpression(builder, allocation->getPlacementArg(0));
    if (!isPlain(allocator))
        return builder.compute(ir::Unknown{ir::Unknown::Reason::OwnAllocator, builder.types.of(allocation->getType())});
    const ir::Size size = builder.sizeOf(allocation->getAllocatedType());
    const Register bytes = builder.multiple(count ? count : builder.constant(1), size);
    const ir::Site *site = builder.sites.ofOperand(allocation);
    return builder.compute(ir::Call{.callee = builder.symbols.allocator(), .arguments = {{bytes, site}}}, site);
}

} // namespace

void initialize(Builder &builder, Register address, QualType type, const Expr *initializer,
                const ir::Variable *pointer) {
    if (!initializer) return;
    const ir::Type *lowered = builder.types.of(type);
    if (!lowered->isAggregate())
        builder.emit(ir::Store{address, lowerExpression(builder, initializer), lowered, formulaIn(builder, initializer),
                               pointer});
    else if (initializer->isPRValue())
        lowerExpression(builder, initializer, address);
    else
        builder.emit(ir::Copy{address, lowerExpression(builder, initializer), lowered});
}

void initializeMembers(Builder &builder, const CXXConstructorDecl *constructor) {
    const Register object = builder.self;
    for (const CXXCtorInitializer *initializer : constructor->inits()) {
        const Expr *value = initializer->getInit();
        if (const FieldDecl *field = initializer->getMember(); field && !field->isBitField()) {
            initializeField(builder, object, field, value);
        } else if (initializer->isDelegatingInitializer()) {
            lowerExpression(builder, value, object);
        } else if (initializer->isBaseInitializer() && !initializer->isBaseVirtual()) {
            const CXXRecordDecl *base = initializer->getBaseClass()->getAsCXXRecordDecl();
            lowerExpression(builder, value, builder.offset(object, offsetOfBase(constructor->getParent(), base)));
        } else {
            builder.escape(lowerExpression(builder, value));
            // No cell is lost, and what has none yet is opaque.
            builder.emit(ir::Fill{.address = object, .contents = Contents::Opaque, .size = ir::Size{true, 0}});
        }
    }
}

Register lowerZero(Builder &builder, QualType type, Register into) {
    const ir::Type *lowered = builder.types.of(type);
    if (into && lowered->isAggregate()) {
        builder.emit(ir::Fill{into, Contents::Zero, lowered, builder.sizeOf(type)});
        return into;
    }
    const Register zero =
        builder.compute(ir::Constant{0, lowered->isReal() ? ir::Constant::Form::Ratio : ir::Constant::Form::Integer});
    if (into) builder.emit(ir::Store{into, zero, lowered});
    return into ? into : zero;
}

Register lowerList(Builder &builder, const InitListExpr *list, Register into) {
    const QualType type = list->getType();
    if (list->getNumInits() == 1 && (!into || list->isTransparent()))
        return lowerExpression(builder, list->getInit(0), into);
    if (!into) return list->getNumInits() == 0 ? lowerZero(builder, type, 0) : giveUp(builder, list, 0);
    if (type->isArrayType())
        initializeElements(builder, into, type, list->inits());
    else if (const RecordDecl *record = type->getAsRecordDecl(); hasLayout(record) && !record->isUnion())
        initializeParts(builder, into, record, list->inits());
    else
        giveUp(builder, list, into);
    return into;
}

void buildObject(Builder &builder, const Expr *expression, Register into) {
    if (const auto *construction = dyn_cast<CXXConstructExpr>(expression))
        return construct(builder, construction, into);
    if (const auto *list = dyn_cast<CXXStdInitializerListExpr>(expression))
        return buildInitializerList(builder, list, into);
    const auto *lambda = cast<LambdaExpr>(expression);
    for (const auto &[field, capture] : llvm::zip(lambda->getLambdaClass()->fields(), lambda->capture_inits()))
        initializeField(builder, into, field, capture);
}

Register materialize(Builder &builder, const MaterializeTemporaryExpr *temporary) {
    const QualType type = temporary->getType();
    const Register address = builder.compute(ir::Object{builder.types.of(type)});
    initialize(builder, address, type, temporary->getSubExpr());
    if (type.isDestructedType() && temporary->getStorageDuration() != SD_Static)
        builder.defer(address, type, /*isTemporary=*/!temporary->getExtendingDecl(), temporary);
    return address;
}

Register lowerNew(Builder &builder, const CXXNewExpr *allocation) {
    const QualType type = allocation->getAllocatedType();
    const Expr *count = allocation->getArraySize().value_or(nullptr);
    const Register address = allocate(builder, allocation, count ? lowerExpression(builder, count) : 0);
    const Expr *initializer = allocation->getInitializer();
    if (!count)
        initialize(builder, address, type, initializer);
    else if (initializer && (!isa<CXXConstructExpr>(initializer) || !type.isTrivialType(builder.ast)))
        builder.emit(ir::Fill{address, type->isRecordType() ? Contents::Opaque : Contents::Data});
    return address;
}

void lowerDelete(Builder &builder, const CXXDeleteExpr *deletion) {
    const Expr *argument = deletion->getArgument();
    const Register pointer = lowerExpression(builder, argument);
    if (!isPlain(deletion->getOperatorDelete())) return builder.escape(pointer);
    const QualType type = deletion->getDestroyedType();
    const CXXRecordDecl *record = type.isNull() ? nullptr : type->getAsCXXRecordDecl();
    const bool destroys = record && record->hasDefinition() && type.isDestructedType();
    if (destroys && deletion->isArrayForm()) return builder.escape(pointer);

    const ir::Site *site = builder.sites.of(deletion);
    const ir::Operand operand{pointer, builder.sites.ofOperand(argument)};
    if (destroys) {
        ir::If branch{.condition = builder.compute(ir::Test{pointer, operand.site->type}, operand.site)};
        branch.then = builder.block(
            [&] { builder.emit(ir::Destroy{pointer, builder.types.of(type), record->isPolymorphic()}, site); });
        builder.emit(std::move(branch));
    }
    builder.emit(ir::Call{.callee = builder.symbols.releaser(), .arguments = {operand}}, site);
}

} // namespace cudalint::lowering
