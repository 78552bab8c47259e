#include "analysis/lowering/bodies.h"

#include "analysis/lowering/layouts.h"
#include "analysis/lowering/objects.h"
#include "analysis/lowering/statements.h"
#include "analysis/lowering/unread.h"
#include "analysis/syntax/qualifiers.h"

#include <clang/AST/ASTLambda.h>

namespace cudalint::lowering {
namespace {

using namespace clang;

void bindParameters(Builder &builder, const FunctionDecl *definition) {
    builder.body.parameters.reserve(definition->getNumParams());
    for (const ParmVarDecl *parameter : definition->parameters()) {
        const Register address = builder.newRegister();
        builder.body.parameters.push_back({builder.symbols.addLocal(parameter), address});
        builder.locals[parameter] = address;
    }
}

void bindCaptures(Builder &builder, const CXXRecordDecl *closure) {
    builder.self = 0;
    for (const auto &[field, capture] : llvm::zip(closure->fields(), closure->captures())) {
        const ir::Type *type = builder.types.of(field->getType());
        Register address = builder.offset(builder.body.object, offsetOfField(field));
        if (type->isReference() || (capture.capturesThis() && type->isPointer()))
            address = builder.compute(ir::Load{address, type});
        if (capture.capturesThis()) builder.self = address;
        if (capture.capturesVariable()) builder.locals[capture.getCapturedVar()] = address;
    }
}

ir::Body finish(Builder &builder) {
    llvm::append_range(builder.body.variables, llvm::make_second_range(builder.locals));
    return std::move(builder.body);
}

ir::Body bodyOfInitializers(Context &context) {
    Builder builder(context);
    for (const VarDecl *variable : context.initializedAtStart)
        initialize(builder, builder.compute(ir::Address{builder.symbols.staticOf(variable)}), variable->getType(),
                   variable->getInit());
    return finish(builder);
}

} // namespace

std::optional<ir::Body> bodyOf(Context &context, const ir::Function &function) {
    if (&function == context.module.initializers) return bodyOfInitializers(context);
    const FunctionDecl *definition = context.symbols.originOf(function);
    if (!definition || definition->isInvalidDecl() || definition->isDependentContext() || !definition->getBody())
        return std::nullopt;
    Builder builder(context);
    builder.mayRunOnDevice = function.space != ExecutionSpace::Host;
    const auto isInIt = [&](const Span &part) {
        return context.file.map().span(definition->getSourceRange()).contains(part);
    };
    builder.body.hasErrors =
        context.file.hasErrorIn(definition->getSourceRange()) || llvm::any_of(context.file.record().doubtful, isInIt);
    bindParameters(builder, definition);
    if (function.result->isRecord()) builder.body.into = builder.newRegister();
    if (const auto *method = dyn_cast<CXXMethodDecl>(definition); method && method->isInstance()) {
        builder.self = builder.body.object = builder.newRegister();
        if (isLambdaCallOperator(method)) bindCaptures(builder, method->getParent());
    }
    if (const auto *constructor = dyn_cast<CXXConstructorDecl>(definition)) {
        if (builder.body.hasErrors)
            markGapsIn(builder, {definition->getLocation(), definition->getBody()->getBeginLoc()});
        initializeMembers(builder, constructor);
    }
    lowerStatement(builder, definition->getBody());
    return finish(builder);
}

std::optional<ir::Body> initializerOf(Context &context, const ir::Variable &variable) {
    if (variable.storage != ir::Variable::Storage::Static) return std::nullopt;
    const VarDecl *declaration = context.symbols.originOf(variable);
    const VarDecl *initialized = nullptr;
    const Expr *initializer = declaration->getAnyInitializer(initialized);
    if (!initializer) return std::nullopt;
    Builder builder(context);
    const Register into = builder.body.into = builder.newRegister();
    const bool isFolded = variable.type->isIntegral() && variable.hasKnownStart && isFromLibrary(declaration);
    const APValue *value = isFolded ? initialized->evaluateValue() : nullptr;
    if (value && value->isInt() && value->getInt().isRepresentableByInt64())
        builder.emit(ir::Store{into, builder.constant(value->getInt().getExtValue()), variable.type});
    else
        initialize(builder, into, declaration->getType(), initializer);
    return finish(builder);
}

} // namespace cudalint::lowering
