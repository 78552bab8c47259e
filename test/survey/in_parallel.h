#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <vector>

namespace cudalint::test {

/// Calls `work` with each number below `count`, in up to `jobs` threads, and passes on what it throws.
inline void inParallel(size_t count, unsigned jobs, const std::function<void(size_t)> &work) {
    std::atomic<size_t> next = 0;
    std::vector<std::future<void>> workers(std::min<size_t>(jobs, count));
    for (std::future<void> &worker : workers)
        worker = std::async(std::launch::async, [&] {
            for (size_t i = next++; i < count; i = next++) work(i);
        });
    for (std::future<void> &worker : workers) worker.get();
}

} // namespace cudalint::test
