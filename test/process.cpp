#include "test/process.h"

#include <chrono>
#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>

namespace cudalint::test {
namespace {

/// Unlike a pipe it never fills up, so nothing has to read while the command runs.
class MemoryFile {
public:
    MemoryFile() : descriptor_(memfd_create("output", MFD_CLOEXEC)) {
        if (descriptor_ < 0) throw std::system_error(errno, std::generic_category(), "cannot capture output");
    }
    ~MemoryFile() { close(descriptor_); }
    MemoryFile(const MemoryFile &) = delete;
    MemoryFile &operator=(const MemoryFile &) = delete;

    int descriptor() const { return descriptor_; }

    std::string contents() const {
        std::string bytes(lseek(descriptor_, 0, SEEK_END), '\0');
        if (pread(descriptor_, bytes.data(), bytes.size(), 0) != std::ssize(bytes))
            throw std::system_error(errno, std::generic_category(), "cannot read captured output");
        return bytes;
    }

private:
    int descriptor_;
};

} // namespace

Words operator+(Words front, const Words &back) {
    front.insert(front.end(), back.begin(), back.end());
    return front;
}

std::ostream &operator<<(std::ostream &stream, const Outcome &outcome) {
    return stream << "exit status " << outcome.status << "\nstandard output:\n"
                  << outcome.out << "standard error:\n"
                  << outcome.err;
}

Outcome runProcess(Words command, const std::string &folder) {
    std::vector<char *> arguments(command.size() + 1, nullptr);
    for (size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();

    const MemoryFile out;
    const MemoryFile err;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, out.descriptor(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, err.descriptor(), STDERR_FILENO);
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    const auto started = std::chrono::steady_clock::now();
    pid_t child = 0;
    const int error = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error(error, std::generic_category(), "cannot run " + command[0]);

    int status = 0;
    rusage usage{};
    while (wait4(child, &status, 0, &usage) < 0)
        if (errno != EINTR) throw std::system_error(errno, std::generic_category(), "cannot wait for " + command[0]);
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - started;
    return {.status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status),
            .out = out.contents(),
            .err = err.contents(),
            .seconds = elapsed.count(),
            .peakMegabytes = usage.ru_maxrss / 1024};
}

} // namespace cudalint::test
