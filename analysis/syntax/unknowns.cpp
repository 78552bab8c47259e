#include "analysis/syntax/unknowns.h"

#include "analysis/syntax/parsed_file.h"
#include "analysis/syntax/qualifiers.h"

#include <clang/AST/ExprCXX.h>
#include <clang/AST/TypeLoc.h>
#include <llvm/ADT/StringExtras.h>

namespace cudalint {

using namespace clang;

bool isNamedLikeMacro(StringRef name) {
    return llvm::any_of(name, llvm::isUpper) && llvm::none_of(name, llvm::isLower);
}

bool isOpaque(const Decl *declaration) {
    const auto *variable = dyn_cast<VarDecl>(declaration);
    return outerNamespaceOf(declaration) == opaqueNamespace || (variable && identifierOf(variable) == unknownValueName);
}

bool isOpaque(QualType type) {
    const CXXRecordDecl *record = type.isNull() ? nullptr : type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
    return record && isOpaque(record);
}

const FunctionDecl *opaqueCalleeOf(const Stmt *node) {
    const FunctionDecl *callee = nullptr;
    if (const auto *call = dyn_cast<CallExpr>(node)) callee = call->getDirectCallee();
    if (const auto *construction = dyn_cast<CXXConstructExpr>(node)) callee = construction->getConstructor();
    return callee && isOpaque(callee) ? callee : nullptr;
}

bool isInDoubt(SourceLocation location, const SourceMap &map, const SourceRecord &record) {
    if (location.isInvalid() || (record.doubtful.empty() && !record.hasAssumedMacros)) return false;
    const SourceLocation spelled = map.sources().getSpellingLoc(location);
    if (const Span span = map.spelling(spelled)) return record.isInDoubt(span);
    return !map.sources().getFileEntryRefForID(map.sources().getFileID(spelled)) &&
           map.sources().getPresumedLoc(spelled).getFilename() == assumedMacrosFile;
}

Unknowns::Unknowns(const ParsedFile &file)
    : file_(file), hasNone_(file.record().errors.empty() && !file.record().mayLackDeclarations() &&
                            file.record().doubtful.empty() && !file.record().hasAssumedMacros) {}

bool Unknowns::remember(const void *part, llvm::function_ref<bool()> decide) const {
    if (const auto [known, isNew] = known_.try_emplace(part, false); !isNew) return known->second;
    const bool decided = decide();
    return known_[part] = decided;
}

bool Unknowns::isInDoubt(SourceLocation location) const {
    return cudalint::isInDoubt(location, file_.map(), file_.record());
}

bool Unknowns::affect(const ValueDecl *constant) const {
    if (hasNone_) return false;
    return remember(constant, [&] {
        if (constant->isInvalidDecl() || isOpaque(constant)) return true;
        if (const auto *enumerator = dyn_cast<EnumConstantDecl>(constant)) {
            // One without a value counts on from the one before.
            bool isAffected = false;
            for (const EnumConstantDecl *each : cast<EnumDecl>(constant->getDeclContext())->enumerators()) {
                if (each->getInitExpr()) isAffected = affect(each->getInitExpr());
                isAffected |= isInDoubt(each->getLocation()) || file_.hasErrorOnLineOf(each->getLocation());
                if (each == enumerator) break;
            }
            return isAffected;
        }
        if (const auto *function = dyn_cast<FunctionDecl>(constant))
            return function->isConstexpr() && file_.inProject(function) && affect(function->getBody());
        if (const auto *declarator = dyn_cast<DeclaratorDecl>(constant); declarator && affectLengthOf(declarator))
            return true;
        const auto *variable = dyn_cast<VarDecl>(constant);
        if (!variable || isa<ParmVarDecl>(variable) ||
            (variable->hasLocalStorage() && !variable->getType().isConstQualified()))
            return false;
        const Expr *initializer = variable->getAnyInitializer();
        return initializer ? affect(initializer) : file_.hasErrorOnLineOf(variable->getLocation());
    });
}

bool Unknowns::affectArgumentsOf(const DeclRefExpr *reference) const {
    return !hasNone_ && llvm::any_of(reference->template_arguments(), [&](const TemplateArgumentLoc &argument) {
        return argument.getArgument().getKind() == TemplateArgument::Expression &&
               affect(argument.getSourceExpression());
    });
}

bool Unknowns::affect(const Stmt *node) const {
    if (hasNone_ || !node) return false;
    if (const auto *expression = dyn_cast<Expr>(node); expression && expression->containsErrors()) return true;
    if (isa<IntegerLiteral, FloatingLiteral, CXXBoolLiteralExpr>(node)) return isInDoubt(node->getBeginLoc());
    if (const auto *reference = dyn_cast<DeclRefExpr>(node))
        return affect(reference->getDecl()) || affectArgumentsOf(reference);
    if (const auto *member = dyn_cast<MemberExpr>(node); member && affect(member->getMemberDecl())) return true;
    if (const auto *size = dyn_cast<UnaryExprOrTypeTraitExpr>(node)) {
        const auto *named =
            size->isArgumentType() ? nullptr : dyn_cast<DeclRefExpr>(size->getArgumentExpr()->IgnoreParens());
        const auto *variable = named ? dyn_cast<VarDecl>(named->getDecl()) : nullptr;
        return affectSizeOf(size->getTypeOfArgument()) || (variable && affectLengthOf(variable));
    }
    return opaqueCalleeOf(node) || llvm::any_of(node->children(), [&](const Stmt *child) { return affect(child); });
}

bool Unknowns::affectLengthOf(const DeclaratorDecl *declaration) const {
    const TypeSourceInfo *type = hasNone_ ? nullptr : declaration->getTypeSourceInfo();
    for (TypeLoc part = type ? type->getTypeLoc() : TypeLoc(); part; part = part.getNextTypeLoc())
        if (const auto array = part.getAs<ConstantArrayTypeLoc>(); array && affect(array.getSizeExpr())) return true;
    return false;
}

/// An error in a member function's body costs the class nothing.
bool Unknowns::affectFieldsOf(const RecordDecl *record) const {
    const Span whole = file_.map().span(record->getSourceRange());
    const auto isInMethod = [&](const Span &place) {
        return llvm::any_of(record->decls(), [&](const Decl *member) {
            return member->getAsFunction() && file_.map().span(member->getSourceRange()).contains(place);
        });
    };
    const auto costsFields = [&](const Span &place) { return whole.contains(place) && !isInMethod(place); };
    return llvm::any_of(file_.record().errors, [&](const CompilerError &error) { return costsFields(error.span); }) ||
           llvm::any_of(file_.record().doubtful, costsFields);
}

bool Unknowns::affectSizeOf(QualType type) const {
    if (hasNone_ || type.isNull()) return false;
    if (const auto *alias = type->getAs<TypedefType>(); alias && isInDoubt(alias->getDecl()->getLocation()))
        return true;
    const CXXRecordDecl *record = type.getNonReferenceType()->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
    if (!record || !record->hasDefinition()) return record && isOpaque(record);
    record = record->getDefinition();
    return remember(record, [&] {
        const auto isAffected = [&](const FieldDecl *field) {
            return (!field->getType()->isReferenceType() && affectSizeOf(field->getType())) || affectLengthOf(field);
        };
        return isOpaque(record) || affectFieldsOf(record) || llvm::any_of(record->fields(), isAffected) ||
               llvm::any_of(record->bases(),
                            [&](const CXXBaseSpecifier &base) { return affectSizeOf(base.getType()); });
    });
}

} // namespace cudalint
