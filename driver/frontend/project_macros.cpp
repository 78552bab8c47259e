#include "driver/frontend/project_macros.h"

#include <clang/Lex/Preprocessor.h>

namespace cudalint {

using namespace clang;

namespace {

/// Its body lists each macro and its twin. A precompiled header would lose a name that no token spells.
constexpr StringRef listName = "__cudalint_exchanged";
/// One of them, which only the project sees.
constexpr StringRef markerName = "__cudalint_in_project";

std::string twinOf(StringRef name) { return "__cudalint_twin_" + name.str(); }

} // namespace

ProjectMacros macrosOfGcc(StringRef version) {
    ProjectMacros macros = {{"__VERSION__", "\"" + version.str() + "\""}};
    for (const char *name : {"__GNUC__", "__GNUC_MINOR__", "__GNUC_PATCHLEVEL__"}) {
        unsigned number = 0;
        macros[name] = version.consumeInteger(10, number) ? "0" : std::to_string(number);
        version.consume_front(".");
    }
    macros["__GNUG__"] = macros["__GNUC__"];
    for (const char *name :
         {"__clang__", "__clang_major__", "__clang_minor__", "__clang_patchlevel__", "__clang_version__", "__llvm__"})
        macros[name] = std::nullopt;
    return macros;
}

std::vector<std::string> argumentsFor(const ProjectMacros &macros) {
    std::vector<std::string> arguments = {"-D" + twinOf(markerName)};
    std::string list = "-D" + listName.str() + "=" + markerName.str() + " " + twinOf(markerName);
    for (const auto &[name, value] : macros) {
        list += " " + name + " " + twinOf(name);
        if (value) arguments.push_back("-D" + twinOf(name) + "=" + *value);
    }
    arguments.push_back(std::move(list));
    return arguments;
}

void ProjectMacroSwitch::FileChanged(SourceLocation at, FileChangeReason, SrcMgr::CharacteristicKind kind, FileID) {
    const bool inProject = !SrcMgr::isSystem(kind) && map_.inProject(at);
    if (inProject == preprocessor_.isMacroDefined(markerName)) return;
    // The main file is first entered before any macro is defined.
    const MacroInfo *list = preprocessor_.getMacroInfo(preprocessor_.getIdentifierInfo(listName));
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
