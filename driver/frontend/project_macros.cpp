#include "driver/frontend/project_macros.h"

namespace cudalint {

using llvm::StringRef;

namespace {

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
    std::vector<std::string> arguments = {"-D" + twinOf(inProjectMacro)};
    std::string list = "-D" + exchangedMacroList.str() + "=" + inProjectMacro.str() + " " + twinOf(inProjectMacro);
    for (const auto &[name, value] : macros) {
        list += " " + name + " " + twinOf(name);
        if (value) arguments.push_back("-D" + twinOf(name) + "=" + *value);
    }
    arguments.push_back(std::move(list));
    return arguments;
}

} // namespace cudalint
