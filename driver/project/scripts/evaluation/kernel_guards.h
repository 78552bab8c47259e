#pragma once

#include "driver/project/flags/command_paths.h"
#include "driver/project/scripts/script_reading.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

namespace cudalint {

/// Macros, and whether each must be defined or must not be.
using Guards = std::set<std::pair<std::string, bool>>;

/// What holds around every kernel and launch of a source, or around all its code if it has none.
Guards guardsOfSource(llvm::StringRef source);

/// The macros that the arguments or the headers define as anything but 0.
std::set<std::string> macrosTurnedOn(const ScriptedTarget &target, llvm::ArrayRef<GeneratedHeader> headers,
                                     CommandPaths &paths);

} // namespace cudalint
