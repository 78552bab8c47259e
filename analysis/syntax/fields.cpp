#include "analysis/syntax/fields.h"

#include "analysis/syntax/qualifiers.h"
#include "analysis/syntax/syntax.h"

#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/SmallPtrSet.h>

namespace cudalint {

using namespace clang;

bool canOwn(const FieldDecl *field) {
    if (field->getParent()->isLambda() || field->isInvalidDecl() || isFromLibrary(field->getParent())) return false;
    const QualType type = field->getType();
    const auto *alias = type->getAs<TypedefType>();
    return type->isObjectPointerType() || (alias && type->isIntegerType() && isFromLibrary(alias->getDecl()) &&
                                           alias->getDecl()->getName().starts_with_insensitive("cu"));
}

bool mayOwnFromConstruction(const CXXRecordDecl *record) {
    return record->hasUserDeclaredConstructor() && llvm::any_of(record->fields(), canOwn);
}

std::string qualifiedNameOf(const FieldDecl *field) {
    const TypedefNameDecl *alias = field->getParent()->getTypedefNameForAnonDecl();
    return ((alias ? alias->getName() : identifierOf(field->getParent())) + "::" + identifierOf(field)).str();
}

void FieldChanges::addChangesIn(const FunctionDecl *function) {
    const DeclContext *own = isa<CXXConstructorDecl, CXXDestructorDecl>(function) ? function->getParent() : nullptr;
    llvm::SmallPtrSet<const Stmt *, 16> read;
    // A node comes before its operands.
    forEachNode(function->getBody(), [&](const Stmt *node) {
        if (const auto *conversion = dyn_cast<ImplicitCastExpr>(node);
            conversion && (conversion->getCastKind() == CK_LValueToRValue ||
                           (conversion->isGLValue() && conversion->getType().isConstQualified())))
            read.insert(conversion->getSubExpr()->IgnoreParens());
        const auto *member = dyn_cast<MemberExpr>(node);
        const auto *field = member ? dyn_cast<FieldDecl>(member->getMemberDecl()) : nullptr;
        if (!field) return;
        if (read.contains(member) || member->getType().isConstQualified())
            read.insert(member->getBase()->IgnoreParens());
        else if (field->getParent() != own)
            changed_->insert(field->getLocation());
    });
}

bool FieldChanges::isSettled(const FieldDecl *field) {
    if (field->getType().isConstQualified()) return true;
    const auto *record = cast<CXXRecordDecl>(field->getParent());
    const bool isHidden = field->getAccess() == AS_private && !record->hasFriends() && !field->isMutable();
    if (!isHidden && file_.span(record).file != file_.mainFile()) return false;
    if (!changed_) {
        changed_.emplace();
        for (const FunctionDecl *function : file_.syntax().functions)
            if (function->doesThisDeclarationHaveABody() && !function->isDependentContext()) addChangesIn(function);
    }
    // What the parser dropped may change it too.
    const auto isBroken = [&](const CXXMethodDecl *method) {
        return method->getDefinition() && file_.hasErrorIn(method->getDefinition()->getSourceRange());
    };
    return !changed_->contains(field->getLocation()) && llvm::none_of(record->methods(), isBroken);
}

} // namespace cudalint
