#pragma once

#include "driver/project/flags/command_paths.h"
#include "driver/project/flags/compile_flags.h"
#include "driver/project/flags/option_table.h"

#include <llvm/ADT/ArrayRef.h>

namespace cudalint {

/// Where a command line comes from.
struct CommandContext {
    std::string directory;
    /// It has Windows' quoting and slashes.
    bool windows = false;
    /// The user typed it, so what cannot be honoured is an InputError and is not passed over.
    bool strict = false;
    bool readResponseFiles = true;
};

struct TranslatedArguments {
    CompileFlags flags;
    /// The value of `-x`.
    std::string language;
    /// The switch is named, whether on or off.
    bool setsRelocatableDeviceCode = false;
    bool setsDefaultStream = false;
};

std::vector<std::string> splitCommandLine(std::string_view line, bool windows);

/// Takes from a compiler's arguments what the option table knows. Throws InputError for a broken response file.
TranslatedArguments translateArguments(llvm::ArrayRef<std::string> arguments, OptionSyntax syntax,
                                       const CommandContext &context, CommandPaths &paths);

/// Lets `winner` come first on the include path and last among the macros.
void overrideFlags(CompileFlags &flags, const TranslatedArguments &winner);

} // namespace cudalint
