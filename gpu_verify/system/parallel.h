#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace gpu_verify {

/// Calls work(0) to work(count - 1) on at most `threads` threads. An exception stops the rest and is passed on.
template <class Work> void forEachInParallel(std::size_t count, std::size_t threads, const Work &work) {
    std::atomic<std::size_t> next = 0;
    const auto takeWork = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++) work(index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> workers(std::min(count, threads));
    for (auto &worker : workers) worker = std::async(std::launch::async, takeWork);
    for (auto &worker : workers) worker.get();
}

} // namespace gpu_verify
