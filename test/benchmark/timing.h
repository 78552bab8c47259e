#pragma once

#include <cstddef>

namespace cudalint::test {

struct Timing {
    double seconds = 0;
    long peakMegabytes = 0;
    /// Files that the tool did not get through without an error, which may have saved it time.
    size_t incomplete = 0;
};

} // namespace cudalint::test
