#pragma once

#include "analysis/syntax/source_map.h"
#include "analysis/syntax/source_record.h"

#include <clang/Lex/PPCallbacks.h>
#include <clang/Lex/Token.h>

namespace cudalint {

/// Watches the tokens that reach the parser for the semicolons that end macros, and records what surrounds each.
class SemicolonRecorder : public clang::PPCallbacks {
public:
    SemicolonRecorder(const SourceMap &map, SourceRecord &record) : map_(map), record_(record) {}

    void MacroExpands(const clang::Token &name, const clang::MacroDefinition &definition, clang::SourceRange,
                      const clang::MacroArgs *) override;
    void see(const clang::Token &token);

private:
    using Kind = clang::tok::TokenKind;
    using Within = SemicolonMacroUse::Within;

    struct Bracket {
        Within within;
        /// The token before it.
        Kind after;
        /// As `opensScope_` was outside.
        bool opensScope;
    };
    /// A record that is still told of the tokens behind it.
    struct Open {
        size_t record;
        size_t depth;
        unsigned tokensSeen = 0;
    };

    void continueRecords(const clang::Token &token);
    void beginRecord(clang::SourceLocation semicolon);
    void followBrackets(Kind kind);
    bool braceOpensList() const;
    Within within() const { return brackets_.empty() ? Within::Statements : brackets_.back().within; }

    const SourceMap &map_;
    SourceRecord &record_;
    /// By where the final semicolon is written.
    llvm::DenseMap<clang::SourceLocation, SemicolonMacroUse> macros_;
    std::vector<Open> open_;
    std::vector<Bracket> brackets_;
    Kind previous_ = clang::tok::unknown;
    /// The token before the bracket that was closed last.
    Kind beforeClosed_ = clang::tok::unknown;
    /// The declaration so far is that of a class, a namespace or a function, even if it ends in a name.
    bool opensScope_ = false;
};

} // namespace cudalint
