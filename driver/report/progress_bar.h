#pragma once

#include <chrono>

namespace cudalint {

/// Draws on standard error, if that is a terminal, once a run has taken long enough to need it.
class ProgressBar {
public:
    void show(size_t done, size_t total);

private:
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    bool drawn_ = false;
};

} // namespace cudalint
