#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>

#include <string>
#include <vector>

namespace cudalint {

// What starts a process throws std::system_error if it cannot.

/// A process of ours, and our ends of the pipes to it, which are the caller's to close. -1 stands for none.
struct Child {
    int process = -1;
    int toIt = -1;
    int fromIt = -1;
};

enum class Lifetime {
    /// It is killed when this process ends.
    EndsWithUs,
    /// The same, and it leads a process group, which is killed with it.
    GroupEndsWithUs,
    /// It leads a process group, so it outlives even what is sent to all of ours.
    OutlivesUs,
};

/// Runs `work` in a copy of this process, which then ends: with status 1 if it throws. `work` gets the writing end of
/// `fromIt`, or if it outlives us the reading end of `toIt`, by which it can tell when we are gone.
Child startCopy(Lifetime lifetime, llvm::function_ref<void(int pipe)> work);

/// The path of a program, and its arguments. No shell reads them.
using CommandLine = std::vector<std::string>;

/// With pipes to its standard input and output. Its standard error is ours.
Child startProgram(const CommandLine &command);

struct ProgramResult {
    /// As `waitFor` gives it.
    int status = 0;
    std::string out;
    std::string err;
};

/// Gives it no input, and waits for its end.
ProgramResult runProgram(const CommandLine &command);

/// Hands this process over to the program.
[[noreturn]] void becomeProgram(const CommandLine &command);

/// Returns the status as `waitpid` gives it.
int waitFor(int process);

/// "exited with status 1".
std::string describeExit(int status);

} // namespace cudalint
