#pragma once

#include "record/reproduction.h"
#include "record/result.h"

#include <filesystem>

namespace gpu_verify {

/// One case a line, so that a change to the committed result gives a small diff.
std::string formatResultFile(const Result &result);
std::string formatReproductionFile(const std::vector<Reproduction> &reproductions);

/// A missing or empty file gives a result without cases. Throws for one that holds something else.
Result readResultFile(const std::filesystem::path &file);

} // namespace gpu_verify
