#include "checks/evidence/kernel_spelling.h"

#include "analysis/ir/module.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

using namespace clang;

PrintingPolicy policyOf(const Unit &unit) {
    PrintingPolicy policy = unit.ast().getPrintingPolicy();
    policy.FullyQualifiedName = true;
    policy.SuppressUnwrittenScope = true;
    policy.SuppressTagKeyword = true;
    return policy;
}

std::string whyUnnameable(llvm::ArrayRef<TemplateArgument> arguments);

/// Such as "a lambda"; empty if it has a name.
std::string whyUnnameable(QualType type) {
    while (type->isPointerType() || type->isArrayType()) type = QualType(type->getPointeeOrArrayElementType(), 0);
    const TagDecl *tag = type->getAsTagDecl();
    if (!tag) return "";
    if (const auto *record = dyn_cast<CXXRecordDecl>(tag); record && record->isLambda()) return "a lambda";
    if (!tag->hasNameForLinkage()) return "a type without a name";
    if (tag->getParentFunctionOrMethod()) return phrase("'{0}', which is local to a function", tag->getName());
    if (tag->getAccess() == AS_private || tag->getAccess() == AS_protected)
        return phrase("'{0}', which its class keeps to itself", tag->getName());
    const auto *instance = dyn_cast<ClassTemplateSpecializationDecl>(tag);
    return instance ? whyUnnameable(instance->getTemplateArgs().asArray()) : "";
}

std::string whyUnnameable(llvm::ArrayRef<TemplateArgument> arguments) {
    for (const TemplateArgument &argument : arguments) {
        std::string cause = argument.getKind() == TemplateArgument::Type   ? whyUnnameable(argument.getAsType())
                            : argument.getKind() == TemplateArgument::Pack ? whyUnnameable(argument.pack_elements())
                                                                           : "";
        if (!cause.empty()) return cause;
    }
    return "";
}

/// What a program cannot make from numbers and buffers; empty if it can.
std::string whyUnmakeable(QualType type) {
    if (std::string cause = whyNoNumber(type); !cause.empty()) return cause;
    if (type->isReferenceType()) return "a reference";
    if (std::string cause = whyUnnameable(type); !cause.empty()) return cause;
    const CXXRecordDecl *record = type->getAsCXXRecordDecl();
    if (!record || !record->hasDefinition()) return "";
    if (record->isDynamicClass()) return phrase("'{0}', which has virtual functions or bases", record->getName());
    if (record->getName() == "CUtensorMap_st") return "a tensor map";
    // A copy is made for the launch, and the copy's end would free what it points to.
    return record->hasNonTrivialDestructor() && record->hasNonTrivialCopyConstructor()
               ? phrase("'{0}', whose copies run code", record->getName())
               : "";
}

} // namespace

std::string whyNoNumber(QualType type) {
    for (QualType named = type; const auto *alias = named->getAs<TypedefType>(); named = alias->desugar())
        if (const StringRef name = alias->getDecl()->getName();
            name == "cudaTextureObject_t" || name == "cudaSurfaceObject_t")
            return "a texture or a surface";
    return type->isFunctionPointerType() || type->isMemberPointerType() ? "a pointer to a function or a member" : "";
}

KernelSpelling spellKernel(const Unit &unit, const ir::Function &kernel) {
    const FunctionDecl *function = unit.declarationOf(&kernel);
    if (!function) return {phrase("kernel '{0}' is defined in another file than the finding", kernel.name.own)};
    if (const FunctionDecl *definition = function->getDefinition()) function = definition;
    if (const TemplateArgumentList *arguments = function->getTemplateSpecializationArgs())
        if (const std::string cause = whyUnnameable(arguments->asArray()); !cause.empty())
            return {phrase("kernel '{0}' is instantiated for {1}", kernel.name.own, cause)};
    const PrintingPolicy policy = policyOf(unit);
    KernelSpelling spelling{.name = "::"};
    llvm::raw_string_ostream name(spelling.name);
    function->getNameForDiagnostic(name, policy, /*Qualified=*/true);
    for (const ParmVarDecl *parameter : function->parameters()) {
        if (const std::string cause = whyUnmakeable(parameter->getType()); !cause.empty())
            return {phrase("parameter '{0}' of kernel '{1}' is {2}", parameter->getName(), kernel.name.own, cause)};
        spelling.parameters.push_back(
            {parameter->getNameAsString(),
             parameter->getType().getCanonicalType().getUnqualifiedType().getAsString(policy)});
    }
    return spelling;
}

std::string spellVariable(const Unit &unit, const ir::Variable *variable) {
    const VarDecl *declaration = unit.declarationOf(variable);
    if (!declaration || !declaration->isFileVarDecl()) return "";
    std::string name = "::";
    llvm::raw_string_ostream stream(name);
    declaration->getNameForDiagnostic(stream, policyOf(unit), /*Qualified=*/true);
    return name;
}

} // namespace cudalint
