#include "system/process.h"

#include "system/sha256.h"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>

namespace gpu_verify {
namespace {

std::atomic<bool> interrupted = false;

class Pipe {
public:
    Pipe() {
        // Close-on-exec, or the children of other threads would hold it open.
        if (pipe2(ends_.data(), O_CLOEXEC) != 0)
            throw std::system_error(errno, std::generic_category(), "cannot create a pipe");
    }
    ~Pipe() {
        for (int &end : ends_) closeEnd(end);
    }
    Pipe(const Pipe &) = delete;
    Pipe &operator=(const Pipe &) = delete;

    /// Negative once everything has been read.
    int readEnd() const { return ends_[0]; }
    int writeEnd() const { return ends_[1]; }
    void closeWriteEnd() { closeEnd(ends_[1]); }

    std::string take() {
        std::string bytes(1 << 16, '\0');
        const ssize_t count = read(readEnd(), bytes.data(), bytes.size());
        if (count == 0 || (count < 0 && errno != EINTR)) closeEnd(ends_[0]);
        bytes.resize(count > 0 ? count : 0);
        return bytes;
    }

private:
    static void closeEnd(int &end) {
        if (end >= 0) close(end);
        end = -1;
    }

    std::array<int, 2> ends_{-1, -1};
};

void appendToTail(std::string &tail, const std::string &bytes) {
    tail += bytes;
    if (tail.size() > tailLimit) tail.erase(0, tail.size() - tailLimit);
}

struct Capture {
    Pipe output;
    Pipe errors;
    std::string tail;
    std::string printedTail;
    std::string errorTail;
    std::uint64_t printedBytes = 0;
    Sha256 printed;

    /// Waits a moment for more, and says whether anything came.
    bool collect(int waitMilliseconds) {
        std::array<pollfd, 2> watched{{{output.readEnd(), POLLIN, 0}, {errors.readEnd(), POLLIN, 0}}};
        if (poll(watched.data(), watched.size(), waitMilliseconds) <= 0) return false;
        if (watched[0].revents != 0) {
            const std::string bytes = output.take();
            printedBytes += bytes.size();
            printed.add(bytes);
            appendToTail(printedTail, bytes);
            appendToTail(tail, bytes);
        }
        if (watched[1].revents != 0) {
            const std::string bytes = errors.take();
            appendToTail(errorTail, bytes);
            appendToTail(tail, bytes);
        }
        return true;
    }
};

pid_t spawn(std::vector<std::string> command, const std::filesystem::path &folder, Capture &capture) {
    std::vector<char *> arguments(command.size() + 1, nullptr);
    for (std::size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, capture.output.writeEnd(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, capture.errors.writeEnd(), STDERR_FILENO);
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    pid_t child = 0;
    const int error = posix_spawn(&child, arguments[0], &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error(error, std::generic_category(), "cannot run '" + command[0] + "'");
    capture.output.closeWriteEnd();
    capture.errors.closeWriteEnd();
    return child;
}

/// Leaves the child unreaped, so that its group's number cannot be reused before the group is killed.
bool hasEnded(pid_t child) {
    siginfo_t info{};
    return waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == child;
}

} // namespace

std::string ProcessResult::describeEnding() const {
    if (ending == Ending::TimedOut) return "timed out";
    return (ending == Ending::Signalled ? "crashed with signal " : "exited with status ") + std::to_string(code);
}

ProcessResult runProcess(const std::vector<std::string> &command, const std::filesystem::path &folder,
                         std::chrono::seconds limit) {
    Capture capture;
    const pid_t child = spawn(command, folder, capture);
    const auto deadline = std::chrono::steady_clock::now() + limit;
    bool timedOut = false;
    while (!hasEnded(child) && !timedOut && !interrupted) {
        timedOut = std::chrono::steady_clock::now() >= deadline;
        capture.collect(10);
    }

    kill(-child, SIGKILL);
    int status = 0;
    while (waitpid(child, &status, 0) < 0)
        if (errno != EINTR) throw std::system_error(errno, std::generic_category(), "cannot wait for " + command[0]);
    if (interrupted) throw Interrupted();
    // Bounded, since a process that left the group may go on writing.
    for (int reads = 0; reads < 32; ++reads)
        if (!capture.collect(0)) break;

    const Ending ending = WIFSIGNALED(status) ? Ending::Signalled : Ending::Exited;
    return {.ending = timedOut ? Ending::TimedOut : ending,
            .code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status),
            .tail = capture.tail,
            .printedTail = capture.printedTail,
            .errorTail = capture.errorTail,
            .printedBytes = capture.printedBytes,
            .printedDigest = capture.printed.hex()};
}

void stopProcessesOnInterrupt() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) std::signal(number, [](int) { interrupted = true; });
}

} // namespace gpu_verify
