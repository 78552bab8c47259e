#include "analysis/syntax/qualifiers.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/ASTLambda.h>
#include <clang/AST/Attr.h>

namespace cudalint {
namespace {

using namespace clang;

/// The frontend turns each qualifier into an annotation of the same name.
bool isMarked(const Decl *declaration, StringRef qualifier) {
    for (const Decl *redeclaration : declaration->redecls())
        for (const auto *annotation : redeclaration->specific_attrs<AnnotateAttr>())
            if (annotation->getAnnotation() == qualifier) return true;
    return false;
}

bool isMarked(const FunctionDecl *function, StringRef qualifier) {
    const FunctionDecl *pattern = function->getTemplateInstantiationPattern();
    return isMarked(static_cast<const Decl *>(function), qualifier) ||
           (pattern && isMarked(static_cast<const Decl *>(pattern), qualifier));
}

} // namespace

ExecutionSpace executionSpaceOf(const FunctionDecl *function) {
    if (function->hasAttr<CUDAGlobalAttr>()) return ExecutionSpace::Kernel;
    const bool host = isMarked(function, "host");
    if (isMarked(function, "device")) return host ? ExecutionSpace::HostAndDevice : ExecutionSpace::Device;
    if (isLambdaCallOperator(function) && !host) {
        const auto *around = dyn_cast<FunctionDecl>(function->getParent()->getParent()->getNonTransparentContext());
        if (!around) return ExecutionSpace::HostAndDevice;
        const ExecutionSpace space = executionSpaceOf(around);
        return space == ExecutionSpace::Kernel ? ExecutionSpace::Device : space;
    }
    const bool compilerWritten = function->isImplicit() || function->getCanonicalDecl()->isDefaulted();
    return compilerWritten ? ExecutionSpace::HostAndDevice : ExecutionSpace::Host;
}

VariableSpace variableSpaceOf(const VarDecl *variable) {
    if (isMarked(variable, "shared")) return VariableSpace::Shared;
    if (isMarked(variable, "managed")) return VariableSpace::Managed;
    if (isMarked(variable, "constant")) return VariableSpace::Constant;
    if (isMarked(variable, "device")) return VariableSpace::Device;
    const auto *owner = dyn_cast_or_null<FunctionDecl>(variable->getParentFunctionOrMethod());
    const bool inDeviceCode = variable->isStaticLocal() && owner && executionSpaceOf(owner) != ExecutionSpace::Host;
    return inDeviceCode ? VariableSpace::Device : VariableSpace::Host;
}

std::string_view spellingOf(VariableSpace space) {
    switch (space) {
    case VariableSpace::Device: return "__device__";
    case VariableSpace::Constant: return "__constant__";
    case VariableSpace::Shared: return "__shared__";
    case VariableSpace::Managed: return "__managed__";
    case VariableSpace::Host: break;
    }
    return "host";
}

bool isBuiltinVectorName(StringRef name) {
    return name == "threadIdx" || name == "blockIdx" || name == "blockDim" || name == "gridDim";
}

bool isBuiltinVariable(const ValueDecl *declaration) {
    const StringRef name = identifierOf(declaration);
    return (isBuiltinVectorName(name) || name == "warpSize") && isa<VarDecl>(declaration) && isFromLibrary(declaration);
}

bool isTextureReference(const CXXRecordDecl *record) {
    return isFromLibrary(record) && (identifierOf(record) == "texture" || identifierOf(record) == "surface");
}

StringRef identifierOf(const NamedDecl *declaration) {
    return declaration->getIdentifier() ? declaration->getName() : "";
}

StringRef outerNamespaceOf(const Decl *declaration) {
    StringRef name;
    for (const DeclContext *context = declaration->getDeclContext(); context; context = context->getParent())
        if (const auto *space = dyn_cast<NamespaceDecl>(context)) name = space->getName();
    return name;
}

bool isFromLibrary(const Decl *declaration) {
    const SourceLocation first = declaration->getCanonicalDecl()->getLocation();
    // The compiler declares a function such as `__builtin_inff` where it is first used.
    const auto *function = dyn_cast<FunctionDecl>(declaration);
    if (function && function->getCanonicalDecl()->isImplicit() && function->getBuiltinID() != 0) return true;
    return first.isInvalid() || declaration->getASTContext().getSourceManager().isInSystemHeader(first);
}

} // namespace cudalint
