#pragma once

#include "analysis/syntax/source_map.h"
#include "analysis/syntax/source_record.h"

#include <clang/Lex/PPCallbacks.h>

namespace cudalint {

/// Records the conditionals whose branch was picked by a macro that a missing header may well define, and the uses
/// of macros whose definitions are a guess.
class DoubtRecorder : public clang::PPCallbacks {
public:
    DoubtRecorder(clang::Preprocessor &preprocessor, const SourceMap &map, SourceRecord &record)
        : preprocessor_(preprocessor), map_(map), record_(record) {}

    void If(clang::SourceLocation at, clang::SourceRange, ConditionValueKind) override { open(at); }
    void Ifdef(clang::SourceLocation at, const clang::Token &, const clang::MacroDefinition &) override { open(at); }
    void Ifndef(clang::SourceLocation at, const clang::Token &, const clang::MacroDefinition &) override { open(at); }
    void Elif(clang::SourceLocation at, clang::SourceRange, ConditionValueKind value, clang::SourceLocation) override;
    void Else(clang::SourceLocation at, clang::SourceLocation) override;
    void Endif(clang::SourceLocation at, clang::SourceLocation start) override;
    void MacroExpands(const clang::Token &name, const clang::MacroDefinition &definition, clang::SourceRange,
                      const clang::MacroArgs *) override;

private:
    /// How a condition uses a macro that is not known.
    enum class Doubt { None, OfPresence, OfValue };
    struct Open {
        Doubt doubt;
        /// Where its second branch starts, if it has one.
        clang::SourceLocation alternative{};
    };

    void open(clang::SourceLocation at);
    bool isWrittenForCuda(clang::SourceRange branch) const;
    Doubt doubtAt(clang::SourceLocation directive) const;
    bool isUnknown(llvm::StringRef name, int depth) const;

    clang::Preprocessor &preprocessor_;
    const SourceMap &map_;
    SourceRecord &record_;
    std::vector<Open> open_;
};

} // namespace cudalint
