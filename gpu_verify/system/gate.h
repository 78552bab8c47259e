#pragma once

#include <condition_variable>
#include <mutex>

namespace gpu_verify {

/// A semaphore that std::lock_guard can hold, so that an exception gives the place back.
class Gate {
public:
    explicit Gate(int places) : freePlaces_(places) {}

    void lock() {
        std::unique_lock guard(mutex_);
        placeFreed_.wait(guard, [this] { return freePlaces_ > 0; });
        --freePlaces_;
    }

    void unlock() {
        const std::lock_guard guard(mutex_);
        ++freePlaces_;
        placeFreed_.notify_one();
    }

private:
    std::mutex mutex_;
    std::condition_variable placeFreed_;
    int freePlaces_;
};

} // namespace gpu_verify
