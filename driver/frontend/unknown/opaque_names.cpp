#include "driver/frontend/unknown/opaque_names.h"

#include "analysis/syntax/qualifiers.h"
#include "analysis/syntax/unknowns.h"
#include "driver/frontend/unknown/name_roles.h"

#include <clang/AST/DeclContextInternals.h>
#include <clang/Sema/Lookup.h>
#include <clang/Sema/Sema.h>
#include <llvm/Support/xxhash.h>

namespace cudalint {

using namespace clang;

void OpaqueNames::attachTo(Sema &sema) {
    sema_ = &sema;
    sema.addExternalSource(this);
}

bool OpaqueNames::isOn() {
    if (home_ || !sema_) return home_ != nullptr;
    const bool grew = std::exchange(includesSeen_, record_.includes.size()) != record_.includes.size();
    if (!record_.usesUnknownValue && !(grew && record_.mayLackDeclarations())) return false;
    for (const NamedDecl *found : find(sema_->Context.getTranslationUnitDecl(), opaqueNamespace))
        home_ = dyn_cast<NamespaceDecl>(found);
    // A prefix does not keep them, and its templates are yet to be instantiated.
    for (const UnknownMember &member : home_ ? record_.unknownMembers : std::vector<UnknownMember>()) addMember(member);
    return home_ != nullptr;
}

OpaqueNames::Declarations OpaqueNames::find(const DeclContext *scope, StringRef name) const {
    const DeclContext::lookup_result found = scope->lookup(&sema_->Context.Idents.get(name));
    return {found.begin(), found.end()};
}

CXXRecordDecl *OpaqueNames::classNamed(StringRef name) const {
    return cast<CXXRecordDecl>(find(home_, name).front())->getDefinition();
}

/// The tokens of the file that spells it, and itself among them. What `##` has made is in no file.
std::pair<ArrayRef<RawToken>, const RawToken *> OpaqueNames::tokenAt(SourceLocation location) {
    const SourceManager &sources = map_.sources();
    const auto [file, offset] = sources.getDecomposedSpellingLoc(location);
    if (!sources.getFileEntryRefForID(file)) return {};
    const Tokens &tokens = tokens_.try_emplace(file, sources.getBufferData(file)).first->second;
    return {tokens.all(), tokens.from(offset)};
}

bool OpaqueNames::takesErrorAt(SourceLocation location) {
    if (!isOn() || !map_.inProject(location)) return false;
    const auto [tokens, token] = tokenAt(location);
    return corrected_.erase(location) || (token && isInUsingDeclaration(tokens, *token));
}

NamedDecl *OpaqueNames::lookUp(ArrayRef<StringRef> parts) {
    // With no place, this lookup is none of the project's, and gets no opaque answer.
    NamedDecl *found = sema_->LookupSingleName(sema_->getCurScope(), &sema_->Context.Idents.get(parts.front()), {},
                                               Sema::LookupOrdinaryName);
    for (const StringRef part : parts.drop_front()) {
        const auto *scope = dyn_cast_or_null<DeclContext>(found);
        const Declarations inner = scope ? find(scope->getPrimaryContext(), part) : Declarations();
        found = inner.empty() ? nullptr : inner.front();
    }
    return found;
}

NameRole OpaqueNames::roleAt(SourceLocation location) {
    const auto [tokens, name] = tokenAt(location);
    const auto namesValue = [this](ArrayRef<StringRef> parts) {
        const NamedDecl *found = lookUp(parts);
        return found ? std::optional(isa<ValueDecl>(found)) : std::nullopt;
    };
    return name ? roleOf(tokens, *name, {sema_->CurContext->isFunctionOrMethod(), namesValue}) : NameRole::Value;
}

/// Each name is a type of its own, or overloads on two of them would clash.
NamedDecl *OpaqueNames::typeNamed(StringRef name) {
    ASTContext &ast = sema_->Context;
    TranslationUnitDecl *unit = ast.getTranslationUnitDecl();
    const std::string alias = (opaqueNamespace + "_" + name).str();
    if (const Declarations known = find(unit, alias); !known.empty()) return known.front();

    const SourceLocation place = home_->getLocation();
    auto *tag = CXXRecordDecl::Create(ast, TagTypeKind::Struct, const_cast<NamespaceDecl *>(home_), place, place,
                                      &ast.Idents.get(name));
    const QualType tagType = ast.getCanonicalTagType(tag);
    TemplateArgumentListInfo arguments(place, place);
    arguments.addArgument({TemplateArgument(tagType), ast.getTrivialTypeSourceInfo(tagType, place)});
    const TemplateName opaque(cast<TemplateDecl>(find(home_, "opaque").front()));
    const QualType type = sema_->CheckTemplateIdType(ElaboratedTypeKeyword::None, opaque, place, arguments, nullptr,
                                                     /*ForNestedNameSpecifier=*/false);
    auto *made =
        TypedefDecl::Create(ast, unit, place, place, &ast.Idents.get(alias), ast.getTrivialTypeSourceInfo(type, place));
    made->setImplicit();
    unit->addDecl(made);
    return made;
}

/// Its value only has to differ from those of the other labels.
NamedDecl *OpaqueNames::labelNamed(StringRef name) {
    NamedDecl *&label = labels_[name];
    if (label) return label;
    ASTContext &ast = sema_->Context;
    auto *labels = cast<EnumDecl>(find(home_, "label").front());
    const llvm::APSInt value(llvm::APInt(32, (llvm::xxh3_64bits(name) >> 34) + (1U << 20)), /*isUnsigned=*/false);
    return label = EnumConstantDecl::Create(ast, labels, labels->getLocation(), &ast.Idents.get(name), ast.IntTy,
                                            nullptr, value);
}

OpaqueNames::Declarations OpaqueNames::declare(StringRef name, NameRole role, bool isMember) {
    const Declarations declarations = standInsFor(name, role, isMember);
    // They may be found in a class that is not their own, and the compiler checks no access to what is public.
    for (NamedDecl *declaration : declarations) declaration->setAccess(AS_public);
    return declarations;
}

OpaqueNames::Declarations OpaqueNames::standInsFor(StringRef name, NameRole role, bool isMember) {
    switch (role) {
    case NameRole::None: break;
    case NameRole::Call: return find(isMember ? cast<DeclContext>(classNamed("members")) : home_, "call");
    case NameRole::Value: return find(isMember ? cast<DeclContext>(classNamed("members")) : home_, "value");
    case NameRole::Label: return {labelNamed(name)};
    case NameRole::FunctionTemplate: return find(classNamed("members"), "call");
    case NameRole::Type: return {typeNamed(name)};
    case NameRole::Scope: return find(home_, "scope");
    case NameRole::TemplateT: return find(home_, "template_t");
    case NameRole::TemplateV: return find(home_, "template_v");
    case NameRole::TemplateVT: return find(home_, "template_vt");
    case NameRole::TemplateTV: return find(home_, "template_tv");
    case NameRole::TemplateTVT: return find(home_, "template_tvt");
    case NameRole::TemplateTTV: return find(home_, "template_ttv");
    }
    return {};
}

/// The compiler takes what is in a scope's table, whatever its own name is.
void OpaqueNames::put(DeclContext *scope, StringRef name, const Declarations &declarations) const {
    // A lookup builds the table, unless the scope is empty.
    find(scope, name);
    if (!scope->getLookupPtr()) return;
    StoredDeclsMap &table = *scope->getLookupPtr();
    const DeclarationName key(&sema_->Context.Idents.get(name));
    table.erase(key);
    for (NamedDecl *declaration : declarations) table[key].prependDeclNoReplace(declaration);
}

/// The parser decides what is a declaration before it asks for any correction.
void OpaqueNames::addToNamespace(const Token &token, NameRole role) {
    auto [tokens, first] = tokenAt(token.getLocation());
    SmallVector<StringRef> qualifiers;
    for (; first && first - tokens.begin() >= 2 && first[-1].text == "::" && first[-2].kind == tok::raw_identifier;
         first -= 2)
        qualifiers.insert(qualifiers.begin(), first[-2].text);
    auto *scope = dyn_cast_or_null<NamespaceDecl>(qualifiers.empty() ? nullptr : lookUp(qualifiers));
    if (!scope || isFromLibrary(scope)) return;
    LookupResult existing(*sema_, token.getIdentifierInfo(), {}, Sema::LookupOrdinaryName);
    existing.suppressDiagnostics();
    if (sema_->LookupQualifiedName(existing, scope)) return;
    const StringRef name = token.getIdentifierInfo()->getName();
    // An empty namespace has no table yet.
    scope->makeDeclVisibleInContext(typeNamed(name));
    put(scope->getPrimaryContext(), name, declare(name, role, /*isMember=*/false));
    note({token.getIdentifierInfo(), token.getLocation()});
}

void OpaqueNames::addMember(const UnknownMember &member) {
    members_[{member.name, member.isQualified}] = member.role;
    const Declarations declarations = declare(member.name, member.role, /*isMember=*/true);
    const auto addTo = [&](CXXRecordDecl *owner) { put(owner, member.name, declarations); };
    if (llvm::is_contained({"call", "value", "begin", "end", "scope", "members", "opaque"}, member.name)) {
        if (member.isQualified && member.name != "value" && member.name != "scope") addTo(classNamed("scope"));
        return;
    }
    if (member.isQualified) addTo(classNamed("scope"));
    if (!member.isQualified || !members_.contains({member.name, false})) addTo(classNamed("members"));
}

void OpaqueNames::see(const Token &token) {
    const tok::TokenKind previous = token.is(tok::kw_template) ? previous_ : std::exchange(previous_, token.getKind());
    if (token.isNot(tok::identifier)) return;
    const StringRef name = token.getIdentifierInfo()->getName();
    if (name == unknownValueName && map_.inProject(token.getLocation())) record_.usesUnknownValue = true;
    const bool isQualified = previous == tok::coloncolon;
    if ((!isQualified && previous != tok::period && previous != tok::arrow) || !isOn() ||
        !map_.inProject(token.getLocation()))
        return;
    NameRole role = roleAt(token.getLocation());
    if (isQualified && role >= NameRole::Type) addToNamespace(token, role);
    // A type serves as a scope and can be called, and so can a value. So one use does not undo another.
    const auto known = members_.find({name.str(), isQualified});
    const NameRole before = known == members_.end() ? NameRole::None : known->second;
    if ((role == NameRole::Scope && before == NameRole::Type) || (role == NameRole::Value && before == NameRole::Label))
        role = before;
    if (role == NameRole::None || role == before || (role == NameRole::Call && before != NameRole::None)) return;
    addMember(record_.unknownMembers.emplace_back(UnknownMember{name.str(), role, isQualified}));
}

void OpaqueNames::note(const DeclarationNameInfo &name) {
    if (noted_.insert(name.getLoc()).second)
        record_.unknownNames.push_back({map_.span(name.getLoc()), name.getAsString()});
}

bool OpaqueNames::LookupUnqualified(LookupResult &result, Scope *) {
    const IdentifierInfo *name = result.getLookupName().getAsIdentifierInfo();
    const bool isQualifier = result.getLookupKind() == Sema::LookupNestedNameSpecifierName;
    if (!name || name->getBuiltinID() != 0 || result.isForRedeclaration() ||
        (result.getLookupKind() != Sema::LookupOrdinaryName && !isQualifier) || !isOn() ||
        !map_.inProject(result.getNameLoc()))
        return false;
    note(result.getLookupNameInfo());
    for (NamedDecl *declaration : declare(name->getName(), roleAt(result.getNameLoc()), /*isMember=*/false))
        result.addDecl(declaration);
    if (result.empty()) return false;
    result.resolveKind();
    return true;
}

TypoCorrection OpaqueNames::CorrectTypo(const DeclarationNameInfo &name, int, Scope *, CXXScopeSpec *qualifier,
                                        CorrectionCandidateCallback &, DeclContext *, bool,
                                        const ObjCObjectPointerType *) {
    const IdentifierInfo *identifier = name.getName().getAsIdentifierInfo();
    if (!identifier || !qualifier || !qualifier->isValid() || !isOn() || !map_.inProject(name.getLoc())) return {};
    NameRole role = roleAt(name.getLoc());
    if (role == NameRole::Call) role = NameRole::Value;
    const Declarations declarations = declare(identifier->getName(), role, /*isMember=*/false);
    if (declarations.empty()) return {};
    TypoCorrection correction(declarations.front());
    correction.setCorrectionDecls(declarations);
    correction.setCorrectionSpecifier(NestedNameSpecifier::getGlobal());
    correction.setCorrectionRange(nullptr, name);
    corrected_.insert(name.getLoc());
    note(name);
    return correction;
}

} // namespace cudalint
