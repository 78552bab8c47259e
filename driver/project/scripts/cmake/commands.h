#pragma once

#include "driver/project/scripts/cmake/build_state.h"

namespace cudalint::cmake {

/// Does what a command would do to the flags, for a command that runs no others.
using Action = void (*)(BuildState &, Words);
using Actions = llvm::StringMap<Action>;

void addVariableCommands(Actions &actions);
void addListCommand(Actions &actions);
void addStringCommands(Actions &actions);
void addFileCommands(Actions &actions);
void addTargetCommands(Actions &actions);
void addPropertyCommands(Actions &actions);
void addMachineCommands(Actions &actions);

/// Sets what CMake would on Linux, with GCC and a CUDA toolkit.
void describeMachine(BuildState &state);
/// Whether a command of CMake or of its modules can change no flag.
bool isIdle(StringRef command);
/// For a command that is defined out of sight.
void guessAtCommand(BuildState &state, StringRef command, Words words);

} // namespace cudalint::cmake
