#pragma once

#include <chrono>
#include <csignal>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace cudalint {

struct WorkerLimits {
    /// At once; 0 for one per core.
    unsigned workers = 0;
    /// For each task.
    unsigned seconds = 300;
    unsigned megabytes = 8192;
};

/// Ends a run that is no longer wanted, and with it its workers.
inline constexpr int cancellationSignal = SIGUSR1;

/// Runs each task in a process of its own, so that a crash, a hang or a memory blow-up loses that task alone.
class WorkerPool {
public:
    struct Outcome {
        std::string output;
        /// Why the process did not finish; empty if it did.
        std::string failure;
        /// Of time or memory, so another try would end the same way.
        bool hitLimit = false;
    };
    struct Task {
        /// The costliest starts first.
        uint64_t cost;
        /// Runs in the worker, on a copy of this process.
        std::function<std::string()> work;
        /// Runs here, and may add tasks.
        std::function<void(Outcome)> done;
        /// Later runs need what it stores, so `cancellationSignal` waits for it. Else quick typing would starve them.
        bool servesLaterRuns = false;
        /// They are ended with the worker, however that ends.
        bool startsPrograms = false;
    };

    explicit WorkerPool(WorkerLimits limits);

    void add(Task task);
    /// Returns when no task is left.
    void run();

private:
    struct Worker {
        int process;
        int pipe;
        Task task;
        std::string output;
        std::chrono::steady_clock::duration timeTaken{};
        bool timedOut = false;
    };

    void start(Task task);
    void work(const Task &task, int pipe) const;
    void collect();
    void finish(Worker worker);
    void deferCancellationIfNeeded() const;
    Outcome outcomeOf(Worker &worker, int status) const;

    WorkerLimits limits_;
    std::multimap<uint64_t, Task, std::greater<>> waiting_;
    std::vector<Worker> running_;
};

} // namespace cudalint
