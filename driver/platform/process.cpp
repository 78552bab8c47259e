#include "driver/platform/process.h"

#include <llvm/Support/Errno.h>
#include <llvm/Support/raw_ostream.h>

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>
#include <utility>

namespace cudalint {
namespace {

[[noreturn]] void fail() { throw std::system_error(errno, std::generic_category()); }

class Descriptor {
public:
    /// Takes the result of the call that opened it.
    explicit Descriptor(int number) : number_(number) {
        if (number < 0) fail();
    }
    ~Descriptor() {
        if (number_ >= 0) close(number_);
    }
    Descriptor(const Descriptor &) = delete;
    Descriptor &operator=(const Descriptor &) = delete;

    int number() const { return number_; }
    int release() { return std::exchange(number_, -1); }

private:
    int number_;
};

struct Pipe {
    Descriptor reading;
    Descriptor writing;
};

Pipe makePipe() {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) fail();
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// If our caller had it ignored, no exit status would come back.
void expectExitStatus() { std::signal(SIGCHLD, SIG_DFL); }

void endWith(pid_t parent, bool withGroup) {
    if (withGroup) std::signal(SIGHUP, [](int) { kill(0, SIGKILL); });
    prctl(PR_SET_PDEATHSIG, withGroup ? SIGHUP : SIGKILL);
    if (getppid() != parent) _exit(1);
}

std::vector<char *> pointersTo(const CommandLine &command) {
    std::vector<char *> pointers(command.size() + 1, nullptr);
    for (size_t i = 0; i < command.size(); ++i) pointers[i] = const_cast<char *>(command[i].c_str());
    return pointers;
}

int spawn(const CommandLine &command, int in, int out, int err) {
    expectExitStatus();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, in, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, out, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, err, STDERR_FILENO);
    pid_t process = -1;
    const int error =
        posix_spawn(&process, command.at(0).c_str(), &actions, nullptr, pointersTo(command).data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error(error, std::generic_category(), command[0]);
    return process;
}

std::string contentsOf(const Descriptor &file) {
    std::string bytes;
    char block[1 << 12];
    for (ssize_t size = 0; (size = pread(file.number(), block, sizeof block, std::ssize(bytes))) > 0;)
        bytes.append(block, size);
    return bytes;
}

} // namespace

Child startCopy(Lifetime lifetime, llvm::function_ref<void(int pipe)> work) {
    expectExitStatus();
    const bool outlivesUs = lifetime == Lifetime::OutlivesUs;
    Pipe pipe = makePipe();
    Descriptor &ours = outlivesUs ? pipe.writing : pipe.reading;
    const Descriptor &its = outlivesUs ? pipe.reading : pipe.writing;
    const pid_t parent = getpid();
    const pid_t process = fork();
    if (process < 0) fail();
    // Both sides do it, since either may run first.
    if (lifetime != Lifetime::EndsWithUs) setpgid(process, process);
    if (process > 0) return outlivesUs ? Child{process, ours.release(), -1} : Child{process, -1, ours.release()};

    close(ours.release());
    if (!outlivesUs) endWith(parent, lifetime == Lifetime::GroupEndsWithUs);
    // An exception must not unwind into the frames that this process shares with its parent.
    try {
        work(its.number());
    } catch (const std::exception &error) {
        llvm::errs() << "cudalint: " << error.what() << '\n';
        _exit(1);
    }
    _exit(0);
}

Child startProgram(const CommandLine &command) {
    Pipe in = makePipe();
    Pipe out = makePipe();
    const int process = spawn(command, in.reading.number(), out.writing.number(), STDERR_FILENO);
    return {process, in.writing.release(), out.reading.release()};
}

ProgramResult runProgram(const CommandLine &command) {
    // Files in memory need no temporary folder, and unlike pipes do not wait for a daemon that the program has started.
    const auto fileInMemory = [] { return Descriptor(memfd_create("cudalint", MFD_CLOEXEC)); };
    const Descriptor in = fileInMemory();
    const Descriptor out = fileInMemory();
    const Descriptor err = fileInMemory();
    const int status = waitFor(spawn(command, in.number(), out.number(), err.number()));
    return {status, contentsOf(out), contentsOf(err)};
}

void becomeProgram(const CommandLine &command) {
    const std::vector<char *> arguments = pointersTo(command);
    execv(command.at(0).c_str(), arguments.data());
    fail();
}

int waitFor(int process) {
    int status = 0;
    llvm::sys::RetryAfterSignal(-1, waitpid, process, &status, 0);
    return status;
}

std::string describeExit(int status) {
    return WIFSIGNALED(status) ? "ended abnormally (" + std::string(strsignal(WTERMSIG(status))) + ")"
                               : "exited with status " + std::to_string(WEXITSTATUS(status));
}

} // namespace cudalint
