#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace cudalint::test {

using Words = std::vector<std::string>;

Words operator+(Words front, const Words &back);

struct Outcome {
    /// As a shell gives it: the exit status, or 128 plus the signal.
    int status = 0;
    std::string out;
    std::string err;
    double seconds = 0;
    /// Of the largest single process among the command and its children.
    long peakMegabytes = 0;
};

std::ostream &operator<<(std::ostream &stream, const Outcome &outcome);

/// Runs the command in `folder`, with no shell and no input. Threads may call it at the same time.
Outcome runProcess(Words command, const std::string &folder = ".");

} // namespace cudalint::test
