#pragma once

#include <clang/AST/Expr.h>

// What rests on a missing header, an assumed macro or a compiler error. Clang has a value for some of that: an
// enumerator that did not compile is 0, and a class lacks the fields that did not.

namespace cudalint {

class ParsedFile;
class SourceMap;
struct SourceRecord;

/// That of `builtin/opaque.h`, whose declarations stand for those of missing headers.
inline constexpr llvm::StringLiteral opaqueNamespace = "__cudalint";
inline constexpr llvm::StringLiteral unknownValueName = "__cudalint_unknown";
/// The file that assumed macros seem to be defined in.
inline constexpr llvm::StringLiteral assumedMacrosFile = "<assumed>";

/// In capitals.
bool isNamedLikeMacro(llvm::StringRef name);

bool isOpaque(const clang::Decl *declaration);
/// Also an array of such.
bool isOpaque(clang::QualType type);
/// The function that it calls, or the constructor; null unless that is opaque.
const clang::FunctionDecl *opaqueCalleeOf(const clang::Stmt *node);

/// It is written in a branch of an `#if` that may be the wrong one, or in an assumed macro.
bool isInDoubt(clang::SourceLocation location, const SourceMap &map, const SourceRecord &record);

/// Answers at once for a file that was read in full.
class Unknowns {
public:
    explicit Unknowns(const ParsedFile &file);

    bool hasNone() const { return hasNone_; }
    /// Any part of it does, or any constant that it names, however indirectly.
    bool affect(const clang::Stmt *node) const;
    /// The value that it starts with does, or its length.
    bool affect(const clang::ValueDecl *constant) const;
    bool affectSizeOf(clang::QualType type) const;
    /// The length of an array that it declares.
    bool affectLengthOf(const clang::DeclaratorDecl *declaration) const;
    /// A template's instance that it names may be the wrong one.
    bool affectArgumentsOf(const clang::DeclRefExpr *reference) const;

private:
    bool isInDoubt(clang::SourceLocation location) const;
    bool affectFieldsOf(const clang::RecordDecl *record) const;
    bool remember(const void *part, llvm::function_ref<bool()> decide) const;

    const ParsedFile &file_;
    bool hasNone_;
    mutable llvm::DenseMap<const void *, bool> known_;
};

} // namespace cudalint
