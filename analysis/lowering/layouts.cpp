#include "analysis/lowering/layouts.h"

#include "analysis/syntax/qualifiers.h"

#include <clang/AST/DeclCXX.h>
#include <clang/AST/RecordLayout.h>

namespace cudalint::lowering {
namespace {

using namespace clang;

/// What makes it a deleter whose work is in sight.
const CXXMethodDecl *statelessCallOf(const CXXRecordDecl *record) {
    if (isFromLibrary(record) || !record->isEmpty()) return nullptr;
    const auto calls = record->lookup(record->getASTContext().DeclarationNames.getCXXOperatorName(OO_Call));
    const auto *call = calls.isSingleResult() ? dyn_cast<CXXMethodDecl>(calls.front()) : nullptr;
    return call && call->hasBody() && call->getNumParams() == 1 && call->getParamDecl(0)->getType()->isPointerType()
               ? call
               : nullptr;
}

bool isListed(const CXXMethodDecl *method) {
    if (method->isDeleted() || method->isInvalidDecl() || isa<CXXDestructorDecl>(method)) return false;
    // One that is hidden and takes nothing leaves the rest to a factory or a derived class.
    if (isa<CXXConstructorDecl>(method))
        return method->isUserProvided() && (method->getAccess() == AS_public || method->getNumParams() > 0);
    return method->isVirtual() || method->getOverloadedOperator() == OO_Call ||
           (!method->isImplicit() && !method->isConst() && linkageOf(method) == ir::Linkage::Imported);
}

void addMembers(Context &context, const CXXRecordDecl *record, ir::Layout &layout) {
    layout.hasVirtualBase = record->getNumVBases() > 0;
    layout.bases.reserve(record->getNumBases());
    for (const CXXBaseSpecifier &base : record->bases())
        layout.bases.push_back(
            {context.types.of(base.getType()),
             base.isVirtual() ? std::nullopt : offsetOfBase(record, base.getType()->getAsCXXRecordDecl())});
    if (const CXXDestructorDecl *destructor = record->hasTrivialDestructor() ? nullptr : record->getDestructor();
        destructor && (destructor->isUserProvided() || isFromLibrary(record)))
        layout.destructor = context.symbols.of(destructor);
    layout.statelessCall = context.symbols.of(statelessCallOf(record));
    if (isFromLibrary(record)) return;
    for (const CXXMethodDecl *method : record->methods())
        if (isListed(method)) layout.methods.push_back(context.symbols.of(method));
    if (!mayOwnFromConstruction(record)) return;
    for (const auto &[field, declaration] : llvm::zip(layout.fields, record->fields()))
        field.isSettled = context.fieldChanges.isSettled(declaration);
}

} // namespace

bool hasLayout(const RecordDecl *record) {
    const RecordDecl *definition = record ? record->getDefinition() : nullptr;
    return definition && definition->isCompleteDefinition() && !definition->isInvalidDecl() &&
           !definition->isDependentContext();
}

std::optional<int64_t> offsetOfField(const ValueDecl *member) {
    const auto *field = dyn_cast<FieldDecl>(member);
    if (!field || !hasLayout(field->getParent())) return std::nullopt;
    return field->getASTContext().getFieldOffset(field) / 8;
}

std::optional<int64_t> offsetOfBase(const CXXRecordDecl *record, const CXXRecordDecl *base) {
    if (!hasLayout(record) || !hasLayout(base)) return std::nullopt;
    return record->getASTContext().getASTRecordLayout(record).getBaseClassOffset(base).getQuantity();
}

std::optional<ir::Layout> layoutOf(Context &context, const RecordDecl *record) {
    if (!hasLayout(record)) return std::nullopt;
    record = record->getDefinition();
    ir::Layout layout{.isUnion = record->isUnion()};
    for (const FieldDecl *field : record->fields())
        layout.fields.push_back({identifierOf(field).str(), context.types.of(field->getType()),
                                 static_cast<uint64_t>(offsetOfField(field).value_or(0)), field->isBitField()});
    if (const auto *withMembers = dyn_cast<CXXRecordDecl>(record)) addMembers(context, withMembers, layout);
    return layout;
}

} // namespace cudalint::lowering
