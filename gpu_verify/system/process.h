#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace gpu_verify {

enum class Ending { Exited, Signalled, TimedOut };

struct ProcessResult {
    Ending ending = Ending::Exited;
    /// The exit status or the signal.
    int code = 0;
    /// The end of standard output and standard error together.
    std::string tail;
    /// The end of each by itself.
    std::string printedTail;
    std::string errorTail;
    /// All of standard output, in a form whose size a runaway program cannot blow up.
    std::uint64_t printedBytes = 0;
    std::string printedDigest;

    bool succeeded() const { return ending == Ending::Exited && code == 0; }
    /// Such as "exited with status 3".
    std::string describeEnding() const;
};

constexpr std::size_t tailLimit = 4096;

/// Runs the command, without a shell, in a process group of its own, which is killed when the command ends.
ProcessResult runProcess(const std::vector<std::string> &command, const std::filesystem::path &folder,
                         std::chrono::seconds limit);

struct Interrupted : std::runtime_error {
    Interrupted() : std::runtime_error("interrupted") {}
};

/// Ctrl-C does not reach other process groups. After this call it makes runProcess kill them and throw Interrupted.
void stopProcessesOnInterrupt();

} // namespace gpu_verify
