#pragma once

#include "report/reproduction_tally.h"

namespace gpu_verify {

std::string formatReproductionLine(const Reproduction &entry);

/// One line.
std::string formatReproductionTally(const ReproductionTally &tally);

/// The table of the tallies, and that of what they count.
std::string formatReproductionMarkdown(const std::vector<Reproduction> &reproductions,
                                       const std::vector<ReproductionTally> &tallies);

} // namespace gpu_verify
