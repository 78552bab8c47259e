#include "driver/frontend/project_macro_switch.h"

#include "driver/frontend/project_macros.h"

#include <clang/Lex/Preprocessor.h>

namespace cudalint {

using namespace clang;

void ProjectMacroSwitch::FileChanged(SourceLocation at, FileChangeReason, SrcMgr::CharacteristicKind kind, FileID) {
    const bool inProject = !SrcMgr::isSystem(kind) && map_.inProject(at);
    if (inProject == preprocessor_.isMacroDefined(inProjectMacro)) return;
    // The main file is first entered before any macro is defined.
    const MacroInfo *list = preprocessor_.getMacroInfo(preprocessor_.getIdentifierInfo(exchangedMacroList));
    for (ArrayRef<Token> rest = list ? list->tokens() : ArrayRef<Token>(); rest.size() >= 2; rest = rest.drop_front(2))
        exchange(rest[0].getIdentifierInfo(), rest[1].getIdentifierInfo(), at);
}

void ProjectMacroSwitch::exchange(IdentifierInfo *shown, IdentifierInfo *twin, SourceLocation at) {
    if (!shown || !twin) return;
    MacroInfo *wasShown = preprocessor_.getMacroInfo(shown);
    define(shown, preprocessor_.getMacroInfo(twin), at);
    define(twin, wasShown, at);
}

void ProjectMacroSwitch::define(IdentifierInfo *name, MacroInfo *macro, SourceLocation at) {
    if (macro)
        preprocessor_.appendDefMacroDirective(name, macro, at);
    else if (name->hasMacroDefinition())
        preprocessor_.appendMacroDirective(name,
                                           new (preprocessor_.getPreprocessorAllocator()) UndefMacroDirective(at));
}

} // namespace cudalint
