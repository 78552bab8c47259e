#pragma once

#include "analysis/syntax/source_map.h"
#include "analysis/syntax/source_record.h"
#include "analysis/syntax/tokens.h"

#include <clang/Lex/Token.h>
#include <clang/Sema/ExternalSemaSource.h>

namespace cudalint {

/// Once a header is missing, this declares each name that the project uses and nothing else declares, as the compiler
/// comes to it. The declarations are those of `builtin/opaque.h`.
class OpaqueNames : public clang::ExternalSemaSource {
public:
    OpaqueNames(const SourceMap &map, SourceRecord &record) : map_(map), record_(record) {}

    void attachTo(clang::Sema &sema);
    /// The compiler asks for no member, so each name that could be one is declared as it goes by.
    void see(const clang::Token &token);

    bool LookupUnqualified(clang::LookupResult &result, clang::Scope *scope) override;
    /// For a value in a namespace that the project opens too. The compiler reports an error, and goes on with ours.
    clang::TypoCorrection CorrectTypo(const clang::DeclarationNameInfo &name, int, clang::Scope *,
                                      clang::CXXScopeSpec *qualifier, clang::CorrectionCandidateCallback &,
                                      clang::DeclContext *, bool, const clang::ObjCObjectPointerType *) override;
    /// Whether the error at this place is that one, or merely leaves a name undeclared.
    bool takesErrorAt(clang::SourceLocation location);

private:
    using Declarations = llvm::SmallVector<clang::NamedDecl *, 1>;

    bool isOn();
    std::pair<llvm::ArrayRef<RawToken>, const RawToken *> tokenAt(clang::SourceLocation location);
    clang::NamedDecl *lookUp(llvm::ArrayRef<llvm::StringRef> parts);
    NameRole roleAt(clang::SourceLocation location);
    Declarations declare(llvm::StringRef name, NameRole role, bool isMember);
    Declarations standInsFor(llvm::StringRef name, NameRole role, bool isMember);
    clang::NamedDecl *typeNamed(llvm::StringRef name);
    clang::NamedDecl *labelNamed(llvm::StringRef name);
    Declarations find(const clang::DeclContext *scope, llvm::StringRef name) const;
    clang::CXXRecordDecl *classNamed(llvm::StringRef name) const;
    void addMember(const UnknownMember &member);
    void addToNamespace(const clang::Token &token, NameRole role);
    void put(clang::DeclContext *scope, llvm::StringRef name, const Declarations &declarations) const;
    void note(const clang::DeclarationNameInfo &name);

    const SourceMap &map_;
    SourceRecord &record_;
    clang::Sema *sema_ = nullptr;
    /// Null until a header is missing.
    const clang::NamespaceDecl *home_ = nullptr;
    size_t includesSeen_ = 0;
    clang::tok::TokenKind previous_ = clang::tok::unknown;
    std::map<clang::FileID, Tokens> tokens_;
    std::map<std::pair<std::string, bool>, NameRole> members_;
    llvm::StringMap<clang::NamedDecl *> labels_;
    llvm::DenseSet<clang::SourceLocation> corrected_;
    llvm::DenseSet<clang::SourceLocation> noted_;
};

} // namespace cudalint
