#pragma once

#include "test/process.h"

#include <filesystem>
#include <set>

namespace cudalint::test {

/// `survey repair`, with the arguments that follow its folder. Returns the exit status.
int runRepairCommand(const std::set<std::filesystem::path> &checkouts, const Words &words, std::ostream &out);

} // namespace cudalint::test
