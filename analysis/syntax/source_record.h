#pragma once

#include "analysis/syntax/name_role.h"
#include "analysis/syntax/span.h"

#include <clang/Basic/TokenKinds.h>

#include <algorithm>
#include <vector>

namespace cudalint {

struct Include {
    /// From `#` to the end of the name.
    Span span;
    std::string name;
    bool found = true;
    /// It names a header of the toolkit or the system, not one of the project.
    bool system = false;
    /// It lies under a test of `__INTELLISENSE__`.
    bool forEditor = false;
    bool isQuoted = false;
    /// Built-in declarations stand in for it, and have only a part of the library.
    bool isStandIn = false;
    /// If it is not found: the submodule that would have it, and is not checked out.
    std::string emptySubmodule{};
};

/// `compile-error` stops after this many, since later ones mostly follow from the first.
constexpr size_t mostErrorsReported = 5;

/// A macro of the project that was expanded.
struct MacroUse {
    std::string name;
    Span body;
    unsigned expansions = 0;
    bool isUsedInOtherFiles = false;
};

/// An expansion of a project macro whose body ends in a semicolon.
struct SemicolonMacroUse {
    std::string macro;
    /// In the `#define`.
    Span semicolon;
    /// The outermost text that ends in that semicolon: the macro's name and arguments, or those of a macro around it.
    Span use;
    /// The tokens around the semicolon, after all expansion.
    clang::tok::TokenKind last = clang::tok::unknown;
    clang::tok::TokenKind next = clang::tok::unknown;
    clang::tok::TokenKind afterNext = clang::tok::unknown;
    bool nextOnSameLine = false;
    /// What follows, up to the next semicolon, could be a statement since it assigns or counts.
    bool restHasEffect = false;
    enum class Within { Statements, Parentheses, OtherBrackets } within = Within::Statements;
};

/// `threadIdx` or one of its kin.
struct BuiltinUse {
    std::string name;
    Span span;
    /// The outermost text that stands for it alone: another place than `span` if that is in a macro's body.
    Span written;
    bool hasComponent = false;
};

struct CompilerError {
    /// Clang's diagnostic ID.
    unsigned id = 0;
    std::string message;
    /// For an error in a library, the project's line that led there.
    Span span;
    Span spelling;
    /// The name in the declaration that the error is about, if it is about one.
    Span subject;
    std::vector<Note> notes;
    /// The bodies of the project's macros whose expansion it directly follows, or is a fault of syntax in.
    std::vector<Span> macros;
    bool isOfSyntax = false;
    bool isOfUndeclaredName = false;
};

/// A use of a name that nothing declares, after a header went missing.
struct UnknownName {
    Span span;
    std::string name;
};

/// A name behind `.`, `->` or `::`, which any opaque type is taken to have.
struct UnknownMember {
    std::string name;
    NameRole role = NameRole::None;
    bool isQualified = false;
};

/// What the preprocessor and the compiler saw in the project's files. It is plain data that is stored with a
/// precompiled prefix, or a header's faults would vanish when the prefix is reused.
struct SourceRecord {
    std::vector<std::string> files;
    std::vector<Include> includes;
    std::vector<MacroUse> macros;
    std::vector<SemicolonMacroUse> semicolonMacroUses;
    /// Those without a component; in a host file, all of them.
    std::vector<BuiltinUse> builtinUses;
    /// In a host file, each `__global__` and `<<<`.
    std::vector<Span> deviceSyntax;
    std::vector<Span> skipped;
    /// Each directive that tests `__CUDA_ARCH__`, and what was skipped under those.
    std::vector<Span> archTests;
    std::vector<Span> skippedForArch;
    std::vector<CompilerError> errors;
    std::vector<UnknownName> unknownNames;
    std::vector<UnknownMember> unknownMembers;
    /// From `#if` to `#endif`, where a missing header may have picked another branch.
    std::vector<Span> doubtful;
    /// The uses of the macros that are defined there, or that are assumed.
    std::vector<Span> guessedMacroUses;
    /// It has a value of a generated header that only the build can tell.
    bool usesUnknownValue = false;
    bool hasAssumedMacros = false;

    bool lacksHeader() const {
        return std::ranges::any_of(includes, [](const Include &include) { return !include.found; });
    }
    /// Then a compiler error proves nothing.
    bool mayLackDeclarations() const {
        return usesUnknownValue || lacksHeader() || std::ranges::any_of(includes, &Include::isStandIn);
    }
    bool isSkipped(const Span &place) const { return liesIn(skipped, place); }
    bool isInDoubt(const Span &place) const { return liesIn(doubtful, place); }
};

} // namespace cudalint
