#pragma once

#include "analysis/syntax/source_map.h"
#include "analysis/syntax/source_record.h"

#include <clang/Lex/MacroInfo.h>
#include <clang/Lex/PPCallbacks.h>

namespace cudalint {

/// Counts the expansions of the project's macros, so that a fix in a body can be weighed against all of them.
class MacroRecorder : public clang::PPCallbacks {
public:
    MacroRecorder(const SourceMap &map, SourceRecord &record) : map_(map), record_(record) {}

    void MacroExpands(const clang::Token &name, const clang::MacroDefinition &definition, clang::SourceRange range,
                      const clang::MacroArgs *) override;
    /// Tells each recorded error which macros may be its cause.
    void placeErrors();

private:
    std::optional<size_t> indexOf(const clang::Token &name, const clang::MacroInfo &macro);

    const SourceMap &map_;
    SourceRecord &record_;
    /// Into the record's macros; nothing for those of libraries.
    llvm::DenseMap<const clang::MacroInfo *, std::optional<size_t>> indices_;
    std::vector<std::pair<size_t, clang::SourceRange>> expansions_;
};

} // namespace cudalint
