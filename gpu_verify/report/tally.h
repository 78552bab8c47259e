#pragma once

#include "record/result.h"

#include <map>

namespace gpu_verify {

struct Tally {
    int pairs = 0;
    int lookAlikes = 0;
    int passed = 0;
    int failed = 0;
    int notRun = 0;
    int skipped = 0;

    void add(const CaseResult &entry);
};

Tally tallyAll(const Result &result);
std::map<std::string, Tally> tallyByCheck(const Result &result);

} // namespace gpu_verify
