#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace cudalint::cmake {

struct Argument {
    enum class Kind { Plain, Quoted, Bracket };

    /// Without its quotes or brackets, and with its escapes still in it.
    std::string text;
    Kind kind = Kind::Plain;
};

struct Command {
    /// In lower case.
    std::string name;
    /// Inner parentheses are arguments too.
    std::vector<Argument> arguments;
    int line = 0;
    /// For what opens a block or a branch, the index of the command that ends it; otherwise 0.
    size_t end = 0;
    /// How many commands before this one speak of CUDA.
    size_t earlierCudaCommands = 0;
};

struct Script {
    std::string path;
    /// Up to the first error. Every block among them is closed.
    std::vector<Command> commands;
    std::string error;
    int errorLine = 0;
};

Script parseScript(std::string path, llvm::StringRef text);

} // namespace cudalint::cmake
