#pragma once

#include "test/process.h"

#include <map>
#include <set>

namespace cudalint::test {

struct KernelCoverage {
    size_t all = 0;
    size_t inFull = 0;
    /// Such as "scan in src/a.cu: inline assembly", for each of the others.
    std::set<std::string> obstacles;
};

/// What `--timings` prints.
struct TimingsOutput {
    /// Each file that was parsed, with the `NAME` or `NAME=VALUE` of each of its `-D` flags.
    std::map<std::string, Words> macrosByFile;
    KernelCoverage kernels;
};

TimingsOutput parseTimings(const std::string &standardError);

} // namespace cudalint::test
