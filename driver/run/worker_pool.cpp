#include "driver/run/worker_pool.h"

#include "checks/wording.h"
#include "driver/platform/memory.h"
#include "driver/platform/process.h"
#include "driver/project/input_error.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Compiler.h>
#include <llvm/Support/Errno.h>
#include <llvm/Support/ErrorHandling.h>
#include <llvm/Support/Threading.h>
#include <llvm/Support/raw_ostream.h>

#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace cudalint {
namespace {

constexpr uint64_t megabyte = 1 << 20;
/// What a worker may be expected to need.
constexpr uint64_t workerBytes = 1024 * megabyte;
constexpr uint64_t stackBytes = 100 * megabyte;
constexpr int outOfMemoryStatus = 71;
/// A wait counts for no more than this, so a run that was suspended has not used up its time.
constexpr std::chrono::milliseconds longestWait(250);

bool hasRoomFor(size_t workers) {
    return workers * workerBytes <= memoryLimitOfContainer() && availableMemory() > workerBytes;
}

void setLimit(int resource, uint64_t bytes) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min<rlim_t>(bytes, limit.rlim_max);
    setrlimit(resource, &limit);
}

} // namespace

WorkerPool::WorkerPool(WorkerLimits limits) : limits_(limits) {
    if (limits_.workers == 0) limits_.workers = llvm::hardware_concurrency().compute_thread_count();
}

void WorkerPool::add(Task task) {
    const uint64_t cost = task.cost;
    waiting_.emplace(cost, std::move(task));
}

void WorkerPool::run() {
    while (!waiting_.empty() || !running_.empty()) {
        while (!waiting_.empty() &&
               (running_.empty() || (running_.size() < limits_.workers && hasRoomFor(running_.size() + 1))))
            start(std::move(waiting_.extract(waiting_.begin()).mapped()));
        collect();
    }
}

void WorkerPool::start(Task task) {
    try {
        const Child child = startCopy(task.startsPrograms ? Lifetime::GroupEndsWithUs : Lifetime::EndsWithUs,
                                      [&](int pipe) { work(task, pipe); });
        running_.push_back({child.process, child.fromIt, std::move(task)});
    } catch (const std::system_error &error) {
        throw InputError("cannot start a worker process: " + error.code().message());
    }
    deferCancellationIfNeeded();
}

void WorkerPool::deferCancellationIfNeeded() const {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, cancellationSignal);
    const bool isNeeded = llvm::any_of(running_, [](const Worker &worker) { return worker.task.servesLaterRuns; });
    sigprocmask(isNeeded ? SIG_BLOCK : SIG_UNBLOCK, &signals, nullptr);
}

void WorkerPool::work(const Task &task, int pipe) const {
    // AddressSanitizer's shadow memory alone is over any limit.
    if (!LLVM_ADDRESS_SANITIZER_BUILD) setLimit(RLIMIT_DATA, limits_.megabytes * megabyte);
    setLimit(RLIMIT_STACK, stackBytes);
    setLimit(RLIMIT_CORE, 0);
    std::set_new_handler([] { _exit(outOfMemoryStatus); });
    llvm::install_bad_alloc_error_handler([](void *, const char *, bool) { _exit(outOfMemoryStatus); });
    llvm::raw_fd_ostream(pipe, /*shouldClose=*/false) << task.work();
}

void WorkerPool::collect() {
    std::vector<pollfd> pipes;
    pipes.reserve(running_.size());
    for (const Worker &worker : running_) pipes.push_back({worker.pipe, POLLIN, 0});
    const auto started = std::chrono::steady_clock::now();
    llvm::sys::RetryAfterSignal(-1, poll, pipes.data(), pipes.size(), longestWait.count());
    const auto waited = std::min<std::chrono::nanoseconds>(std::chrono::steady_clock::now() - started, longestWait);
    for (Worker &worker : running_) {
        worker.timeTaken += waited;
        worker.timedOut = worker.timeTaken > std::chrono::seconds(limits_.seconds);
        if (worker.timedOut) kill(worker.process, SIGKILL);
    }
    for (size_t i = pipes.size(); i-- > 0;) {
        if (pipes[i].revents == 0) continue;
        char block[1 << 16];
        const ssize_t size = llvm::sys::RetryAfterSignal(-1, read, pipes[i].fd, &block[0], sizeof block);
        if (size > 0) {
            running_[i].output.append(block, size);
            continue;
        }
        Worker worker = std::move(running_[i]);
        running_.erase(running_.begin() + static_cast<long>(i));
        finish(std::move(worker));
    }
}

void WorkerPool::finish(Worker worker) {
    close(worker.pipe);
    if (worker.task.startsPrograms) kill(-worker.process, SIGKILL);
    const int status = waitFor(worker.process);
    deferCancellationIfNeeded();
    worker.task.done(outcomeOf(worker, status));
}

WorkerPool::Outcome WorkerPool::outcomeOf(Worker &worker, int status) const {
    if (status == 0) return {std::move(worker.output)};
    if (worker.timedOut)
        return {.failure = phrase("it took more than {0} s; raise --time-limit", limits_.seconds), .hitLimit = true};
    if (WIFEXITED(status) && WEXITSTATUS(status) == outOfMemoryStatus)
        return {.failure = phrase("it needed more than {0} MB; raise --memory-limit", limits_.megabytes),
                .hitLimit = true};
    const bool wasKilled = WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
    return {.failure =
                "its worker process " + describeExit(status) + (wasKilled ? "; if memory ran out, lower -j" : "")};
}

} // namespace cudalint
