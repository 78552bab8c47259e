#include "driver/lsp/background_work.h"

#include "driver/platform/process.h"
#include "driver/run/worker_pool.h"

#include <llvm/Support/Errno.h>

#include <csignal>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace cudalint::lsp {
namespace {

/// Lets go of the editor, clangd and other work, none of which would see its pipe close while this process has it.
void detachFromServer(int keptPipe) {
    for (const int signal : {SIGINT, SIGTERM, SIGPIPE, cancellationSignal}) std::signal(signal, SIG_DFL);
    close_range(STDERR_FILENO + 1, keptPipe - 1, 0);
    close_range(keptPipe + 1, ~0U, 0);
    dup2(STDERR_FILENO, STDIN_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
}

void run(int pipe, const std::function<void(const BackgroundWork::Send &)> &work) {
    Channel server(-1, pipe);
    work([&](std::string_view message) {
        server.send(message);
        while (server.hasUnsent()) Channel::exchange({&server}, std::chrono::seconds(1));
    });
}

} // namespace

BackgroundWork::BackgroundWork(const std::string &folder, const std::function<void(const Send &)> &work) {
    // The workers of a cancelled process are ours to collect: in a container, the first process may never do it.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    Child child;
    try {
        child = startCopy(Lifetime::GroupEndsWithUs, [&](int pipe) {
            detachFromServer(pipe);
            // The file itself may well outlive the folder that the editor was started in.
            if (!folder.empty()) std::ignore = chdir(folder.c_str());
            run(pipe, work);
        });
    } catch (const std::system_error &error) {
        failureToStart_ = "could not be started: " + error.code().message();
    }
    process_ = child.process;
    channel_.emplace(child.fromIt, -1);
}

BackgroundWork::~BackgroundWork() {
    if (process_ < 0) return;
    kill(-process_, SIGKILL);
    while (llvm::sys::RetryAfterSignal(-1, waitpid, -process_, nullptr, 0) > 0) continue;
}

void BackgroundWork::cancel() const {
    if (process_ > 0) kill(process_, cancellationSignal);
}

std::string BackgroundWork::whyItEnded() {
    if (process_ < 0) return failureToStart_;
    // It is left to be collected later, so that its number goes to no other process meanwhile.
    siginfo_t end{};
    llvm::sys::RetryAfterSignal(-1, waitid, P_PID, process_, &end, WEXITED | WNOWAIT);
    return describeExit(end.si_code == CLD_EXITED ? W_EXITCODE(end.si_status, 0) : W_EXITCODE(0, end.si_status));
}

} // namespace cudalint::lsp
