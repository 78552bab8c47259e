#pragma once

#include "analysis/syntax/source_map.h"

#include <clang/Lex/MacroInfo.h>
#include <clang/Lex/PPCallbacks.h>

namespace cudalint {

/// Exchanges each of the ProjectMacros with its twin whenever the preprocessor enters or leaves the project. All of the
/// state is in macros, so a precompiled prefix carries it.
class ProjectMacroSwitch : public clang::PPCallbacks {
public:
    ProjectMacroSwitch(clang::Preprocessor &preprocessor, const SourceMap &map)
        : preprocessor_(preprocessor), map_(map) {}

    void FileChanged(clang::SourceLocation at, FileChangeReason, clang::SrcMgr::CharacteristicKind kind,
                     clang::FileID) override;

private:
    void exchange(clang::IdentifierInfo *shown, clang::IdentifierInfo *twin, clang::SourceLocation at);
    void define(clang::IdentifierInfo *name, clang::MacroInfo *macro, clang::SourceLocation at);

    clang::Preprocessor &preprocessor_;
    const SourceMap &map_;
};

} // namespace cudalint
