#pragma once

#include "analysis/syntax/source_map.h"

#include <clang/Lex/MacroInfo.h>
#include <clang/Lex/PPCallbacks.h>

namespace cudalint {

/// Macros that the project's code sees, by name, where libraries' headers see Clang's own. No value means undefined.
using ProjectMacros = std::map<std::string, std::optional<std::string>>;

/// Those that tell GCC of this version, such as `12.2.0`, from Clang.
ProjectMacros macrosOfGcc(llvm::StringRef version);

/// The `-D` options that put them in store for a ProjectMacroSwitch.
std::vector<std::string> argumentsFor(const ProjectMacros &macros);

/// Exchanges each such macro with its twin whenever the preprocessor enters or leaves the project. All of the state is
/// in macros, so a precompiled prefix carries it.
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
