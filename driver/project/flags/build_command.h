#pragma once

#include "driver/project/flags/command_line.h"

namespace cudalint {

enum class BuiltAs { Cuda, Host, Hip };

/// How a build compiles one file.
struct BuildCommand {
    BuiltAs builtAs = BuiltAs::Cuda;
    CompileFlags flags;
};

/// Reads a whole command, from its launchers and its compiler on. Throws InputError for a broken response file.
BuildCommand translateCommand(llvm::ArrayRef<std::string> command, std::string_view file, const CommandContext &context,
                              CommandPaths &paths);

} // namespace cudalint
