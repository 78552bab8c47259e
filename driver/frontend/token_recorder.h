#pragma once

#include "checks/source_map.h"
#include "checks/source_record.h"

#include <clang/Lex/PPCallbacks.h>
#include <clang/Lex/Token.h>

namespace cudalint {

/// Watches the tokens that reach the parser for faults that leave no AST behind.
class TokenRecorder : public clang::PPCallbacks {
public:
    TokenRecorder(const clang::SourceManager &sources, const SourceMap &map, SourceRecord &record, bool hostFile)
        : sources_(sources), map_(map), record_(record), hostFile_(hostFile) {}

    void MacroExpands(const clang::Token &name, const clang::MacroDefinition &definition, clang::SourceRange,
                      const clang::MacroArgs *) override;
    void see(const clang::Token &token);

private:
    void completeEarlierRecords(const clang::Token &token);
    void seeMacroSemicolon(clang::SourceLocation at);
    void seeIdentifier(const clang::Token &token);

    const clang::SourceManager &sources_;
    const SourceMap &map_;
    SourceRecord &record_;
    bool hostFile_;
    /// By where the final semicolon is written.
    llvm::DenseMap<clang::SourceLocation, SemicolonMacroUse> semicolonMacros_;
    std::vector<clang::tok::TokenKind> brackets_;
    clang::Token previous_{};
    /// The token before the outermost macro whose tokens are arriving.
    clang::tok::TokenKind beforeMacro_ = clang::tok::unknown;
    /// Records that wait for the next token, and for the one after.
    std::optional<size_t> needsNext_;
    std::optional<size_t> needsAfterNext_;
    std::optional<BuiltinUse> builtin_;
};

} // namespace cudalint
