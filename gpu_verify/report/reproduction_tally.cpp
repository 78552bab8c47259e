#include "report/reproduction_tally.h"

namespace gpu_verify {

ReproductionTally tallyGroup(const std::vector<Reproduction> &reproductions, Group group) {
    ReproductionTally tally{group};
    for (const Reproduction &entry : reproductions) {
        if (entry.group != group) continue;
        switch (entry.answer) {
        case Answer::Confirmed: ++tally.confirmed; break;
        case Answer::NotConfirmed: ++tally.notConfirmed; break;
        case Answer::NotRun: ++tally.notRun; break;
        case Answer::Obstacle: ++tally.obstacles; break;
        case Answer::LeftOut: break;
        }
    }
    return tally;
}

} // namespace gpu_verify
