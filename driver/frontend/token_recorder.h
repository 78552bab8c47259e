#pragma once

#include "analysis/syntax/source_map.h"
#include "analysis/syntax/source_record.h"

#include <clang/Lex/PPCallbacks.h>
#include <clang/Lex/Token.h>

namespace cudalint {

/// Watches the tokens that reach the parser for CUDA's own words, in faults that leave no AST behind.
class TokenRecorder : public clang::PPCallbacks {
public:
    TokenRecorder(const SourceMap &map, SourceRecord &record, bool hostFile)
        : map_(map), record_(record), hostFile_(hostFile) {}

    void MacroExpands(const clang::Token &name, const clang::MacroDefinition &definition, clang::SourceRange,
                      const clang::MacroArgs *) override;
    void see(const clang::Token &token);

private:
    void recordBuiltin(bool hasComponent);
    void recordDeviceSyntax(clang::SourceRange tokens);

    const SourceMap &map_;
    SourceRecord &record_;
    bool hostFile_;
    clang::Token previous_{};
    bool previousIsBuiltin_ = false;
};

} // namespace cudalint
