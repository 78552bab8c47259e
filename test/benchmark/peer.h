#pragma once

#include "test/benchmark/timing.h"
#include "test/benchmark/workload.h"

#include <map>

namespace cudalint::test {

/// clang-tidy with one cheap check. It keeps nothing between files or runs, so each file is timed once, with `jobs`
/// running at a time. A workload takes as long as those times do when dealt out to the jobs, the longest first.
class Peer {
public:
    Peer(const std::string &toolkit, unsigned jobs);

    /// A file may be listed several times.
    Timing time(const Workload &workload);

private:
    void measureNewFiles(const Workload &workload);

    Words flags_;
    unsigned jobs_;
    std::map<std::pair<std::string, std::string>, Timing> byFolderAndFile_;
};

} // namespace cudalint::test
