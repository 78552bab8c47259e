#include "checks/analysis/library_types.h"

#include "checks/analysis/qualifiers.h"

#include <clang/AST/DeclTemplate.h>

namespace cudalint {
namespace {

using namespace clang;

StringRef nameOfTemplate(QualType type) {
    const auto *instance = dyn_cast_or_null<ClassTemplateSpecializationDecl>(type->getAsCXXRecordDecl());
    return instance && isFromLibrary(instance->getSpecializedTemplate()) ? identifierOf(instance) : "";
}

QualType argumentOf(QualType type, unsigned index) {
    const TemplateArgumentList &arguments =
        cast<ClassTemplateSpecializationDecl>(type->getAsCXXRecordDecl())->getTemplateArgs();
    return index < arguments.size() && arguments[index].getKind() == TemplateArgument::Type
               ? arguments[index].getAsType()
               : QualType();
}

} // namespace

std::optional<VectorOf> asVector(QualType type) {
    if (!llvm::is_contained({"vector", "device_vector", "host_vector", "vector_base"}, nameOfTemplate(type)))
        return std::nullopt;
    const QualType element = argumentOf(type, 0);
    const QualType allocator = argumentOf(type, 1);
    if (element.isNull() || allocator.isNull() || element->isBooleanType()) return std::nullopt;
    const Space host = nameOfTemplate(allocator) == "allocator" ? Space::Host : Space::Unknown;
    return VectorOf{element, nameOfTemplate(allocator) == "device_allocator" ? Space::Device : host};
}

bool isSmartPointer(QualType type) {
    return llvm::is_contained({"unique_ptr", "shared_ptr", "__shared_ptr", "__shared_ptr_access"},
                              nameOfTemplate(type));
}

QualType solelyDeletedType(QualType type) {
    const bool deletes = nameOfTemplate(type) == "unique_ptr" && !argumentOf(type, 1).isNull() &&
                         nameOfTemplate(argumentOf(type, 1)) == "default_delete";
    return deletes ? argumentOf(type, 0) : QualType();
}

const CXXMethodDecl *statelessDeleterOf(QualType type) {
    const QualType deleter = nameOfTemplate(type) == "unique_ptr" ? argumentOf(type, 1) : QualType();
    const CXXRecordDecl *record = deleter.isNull() ? nullptr : deleter->getAsCXXRecordDecl();
    if (!record || isFromLibrary(record) || !record->hasDefinition() || !record->isEmpty()) return nullptr;
    const auto calls = record->lookup(record->getASTContext().DeclarationNames.getCXXOperatorName(OO_Call));
    const auto *call = calls.isSingleResult() ? dyn_cast<CXXMethodDecl>(calls.front()) : nullptr;
    return call && call->hasBody() && call->getNumParams() == 1 && call->getParamDecl(0)->getType()->isPointerType()
               ? call
               : nullptr;
}

QualType pointeeOfIterator(QualType type) {
    const StringRef name = nameOfTemplate(type);
    if (name == "__normal_iterator") return argumentOf(type, 0)->getPointeeType();
    const bool isThrustPointer =
        (name == "device_ptr" || name == "pointer") && outerNamespaceOf(type->getAsCXXRecordDecl()) == "thrust";
    return isThrustPointer ? argumentOf(type, 0) : QualType();
}

} // namespace cudalint
