#include "report/tally.h"

namespace gpu_verify {

void Tally::add(const CaseResult &entry) {
    ++(entry.shows == lookAlike ? lookAlikes : pairs);
    switch (entry.status) {
    case Status::Passed: ++passed; break;
    case Status::Failed: ++failed; break;
    case Status::NotRun: ++notRun; break;
    case Status::Skipped: ++skipped; break;
    }
}

Tally tallyAll(const Result &result) {
    Tally tally;
    for (const CaseResult &entry : result.cases) tally.add(entry);
    return tally;
}

std::map<std::string, Tally> tallyByCheck(const Result &result) {
    std::map<std::string, Tally> tallies;
    for (const CaseResult &entry : result.cases) tallies[entry.check].add(entry);
    return tallies;
}

} // namespace gpu_verify
