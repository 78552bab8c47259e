#include "analysis/lowering/variables.h"

#include "analysis/lowering/expressions.h"
#include "analysis/lowering/layouts.h"
#include "analysis/lowering/objects.h"
#include "analysis/syntax/qualifiers.h"

namespace cudalint::lowering {
namespace {

using namespace clang;

/// Of a variable that the body neither declares nor captures.
Register addressOf(Builder &builder, const VarDecl *declaration) {
    // A lambda may use a constant of the function around it without capturing it.
    if (!declaration->hasGlobalStorage() && !declaration->isUsableInConstantExpressions(builder.ast))
        return builder.opaque();
    const ir::Variable *variable = builder.symbols.staticOf(declaration);
    const Register address = builder.compute(ir::Address{variable});
    const bool holdsAddress = variable->type->isReference() && variable->space != Space::Shared;
    return holdsAddress ? builder.compute(ir::Load{address, variable->type}) : address;
}

Register lowerReference(Builder &builder, const DeclRefExpr *reference) {
    const ValueDecl *declaration = reference->getDecl();
    if (const auto *function = dyn_cast<FunctionDecl>(declaration))
        return builder.compute(ir::Address{.function = builder.symbols.of(function)});
    if (const Register address = builder.locals.lookup(declaration)) return address;
    if (const auto *variable = dyn_cast<VarDecl>(declaration)) return addressOf(builder, variable);
    if (const auto *binding = dyn_cast<BindingDecl>(declaration); binding && binding->getBinding())
        return lowerExpression(builder, binding->getBinding());
    const std::optional<ir::Integer> constant = folded(builder, reference);
    return constant ? builder.constant(*constant) : builder.opaque();
}

/// The address of the object that it is a member of.
Register lowerOwner(Builder &builder, const MemberExpr *member) {
    const auto *base = dyn_cast<DeclRefExpr>(member->getBase()->IgnoreParenImpCasts());
    const auto *field = dyn_cast<FieldDecl>(member->getMemberDecl());
    if (!base || !field || !isBuiltinVariable(base->getDecl())) return lowerExpression(builder, member->getBase());
    return builder.compute(ir::Address{.variable = builder.symbols.staticOf(cast<VarDecl>(base->getDecl())),
                                       .axis = field->getFieldIndex()});
}

Register lowerMember(Builder &builder, const MemberExpr *member) {
    const ValueDecl *declaration = member->getMemberDecl();
    if (const auto *variable = dyn_cast<VarDecl>(declaration)) return addressOf(builder, variable);
    if (const auto *constant = dyn_cast<EnumConstantDecl>(declaration)) {
        const std::optional<ir::Integer> value = integerOf(constant->getInitVal());
        return value ? builder.constant(*value) : builder.opaque();
    }
    const Register address = builder.member(lowerOwner(builder, member), declaration, member);
    if (declaration->getType()->isReferenceType())
        return builder.compute(ir::Load{address, builder.types.of(declaration->getType())},
                               builder.sites.ofLoad(member));
    return member->isPRValue() && !isAggregate(member->getType()) ? lowerRead(builder, member, address) : address;
}

} // namespace

Register lowerName(Builder &builder, const Expr *name) {
    const auto *member = dyn_cast<MemberExpr>(name);
    const Register result = member ? lowerMember(builder, member) : lowerReference(builder, cast<DeclRefExpr>(name));
    if (name->isGLValue()) builder.places[name] = result;
    return result;
}

void declare(Builder &builder, const VarDecl *variable) {
    if (variable->hasGlobalStorage()) return;
    const QualType type = variable->getType();
    const Expr *initializer = variable->getInit();
    if (variable->isInvalidDecl() || type.isNull() || type->isDependentType() || type->isUndeducedType()) {
        if (initializer) builder.escape(lowerExpression(builder, initializer));
        return;
    }
    if (type->isReferenceType()) {
        if (const Register address = lowerExpression(builder, initializer)) builder.locals[variable] = address;
        return;
    }
    for (QualType part = type; const VariableArrayType *array = builder.ast.getAsVariableArrayType(part);
         part = array->getElementType()) {
        const Register count = lowerExpression(builder, array->getSizeExpr());
        builder.sharedOperands[array->getSizeExpr()] = count;
    }
    // Compilers build a returned variable in the caller's place, with no copy and no destructor.
    if (variable->isNRVOVariable() && builder.body.into) {
        builder.locals[variable] = builder.body.into;
        return initialize(builder, builder.body.into, type, initializer);
    }
    const ir::Variable *local = builder.symbols.addLocal(variable);
    ir::Object object{local->type, local};
    if (type->isVariableArrayType()) object.size = builder.sizeOf(type);
    const Register address = builder.compute(object);
    builder.locals[variable] = address;
    initialize(builder, address, type, initializer, type->isPointerType() ? local : nullptr);
    // In C, an initializer that does not compile leaves no trace.
    if (!initializer && type->isScalarType() && builder.file.hasErrorOnLineOf(variable->getLocation()))
        builder.emit(ir::Store{address, builder.compute(ir::Unknown{.type = local->type}), local->type});
    if (local->type->needsDestruction) builder.defer(address, type, /*isTemporary=*/false, initializer);
}

} // namespace cudalint::lowering
