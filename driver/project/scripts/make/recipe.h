#pragma once

#include "driver/project/scripts/evaluation/evaluation.h"

namespace cudalint {

/// A command that compiles CUDA.
struct RecipeCommand {
    std::string directory;
    std::vector<std::string> arguments;
    /// Absolute, and only those that exist.
    std::vector<std::string> sources;
    /// It also compiles a CUDA file whose name is not known.
    bool hasUnknownSource = false;
};

/// Reads an expanded line of a recipe as the shell would, and runs nothing.
std::vector<RecipeCommand> cudaCommandsIn(llvm::StringRef line, std::string directory, Evaluation &evaluation);

} // namespace cudalint
