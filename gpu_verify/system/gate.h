#pragma once

#include <condition_variable>
#include <mutex>

namespace gpu_verify {

/// A semaphore of which one thread can take several places at once.
class Gate {
public:
    explicit Gate(int places) : freePlaces_(places) {}

    /// Holds places while it lives, so that an exception gives them back.
    class Pass {
    public:
        Pass(Gate &gate, int places) : gate_(gate), places_(places) { gate_.take(places_); }
        ~Pass() { gate_.giveBack(places_); }
        Pass(const Pass &) = delete;
        Pass &operator=(const Pass &) = delete;

    private:
        Gate &gate_;
        int places_;
    };

private:
    void take(int places) {
        // One waits at a time, or those who want one place would keep overtaking one who wants all.
        const std::lock_guard turn(queue_);
        std::unique_lock guard(mutex_);
        placeFreed_.wait(guard, [&] { return freePlaces_ >= places; });
        freePlaces_ -= places;
    }

    void giveBack(int places) {
        const std::lock_guard guard(mutex_);
        freePlaces_ += places;
        placeFreed_.notify_one();
    }

    std::mutex queue_;
    std::mutex mutex_;
    std::condition_variable placeFreed_;
    int freePlaces_;
};

} // namespace gpu_verify
