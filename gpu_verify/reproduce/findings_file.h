#pragma once

#include "reproduce/target.h"

namespace gpu_verify {

/// One for each row of a TSV file of findings in real projects. Throws for a malformed file or a missing project.
std::vector<Target> readFindingsFile(const std::filesystem::path &file);

} // namespace gpu_verify
