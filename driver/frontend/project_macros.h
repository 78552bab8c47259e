#pragma once

#include <llvm/ADT/StringRef.h>

#include <map>
#include <optional>
#include <vector>

namespace cudalint {

/// Its body lists each macro and its twin. A precompiled header would lose a name that no token spells.
constexpr llvm::StringRef exchangedMacroList = "__cudalint_exchanged";
/// One of them, which only the project sees.
constexpr llvm::StringRef inProjectMacro = "__cudalint_in_project";

/// Macros that the project's code sees, by name, where libraries' headers see Clang's own. No value means undefined.
using ProjectMacros = std::map<std::string, std::optional<std::string>>;

/// Those that tell GCC of this version, such as `12.2.0`, from Clang.
ProjectMacros macrosOfGcc(llvm::StringRef version);

/// The `-D` options that put them in store for a ProjectMacroSwitch.
std::vector<std::string> argumentsFor(const ProjectMacros &macros);

} // namespace cudalint
