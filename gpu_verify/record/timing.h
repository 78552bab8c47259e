#pragma once

#include <chrono>
#include <string>

namespace gpu_verify {

/// The best wall times of a faulty program and of its fixed twin. Both are positive.
struct Timing {
    std::chrono::microseconds before;
    std::chrono::microseconds after;

    /// Rounded down, so that a ratio that is too low never reads as enough.
    long long ratioInPercent() const { return 100 * before / after; }
    /// Such as "2.50".
    std::string describeRatio() const;
    /// Such as "5.000 ms before, 2.000 ms after, ratio 2.50".
    std::string describe() const;
};

/// Such as "5.000 ms".
std::string describeTime(std::chrono::microseconds time);

} // namespace gpu_verify
