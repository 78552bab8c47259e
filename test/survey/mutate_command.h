#pragma once

#include "test/process.h"

#include <filesystem>
#include <set>

namespace cudalint::test {

/// `survey mutate`, with the arguments that follow its folder.
void runMutateCommand(const std::set<std::filesystem::path> &checkouts, const Words &words);

} // namespace cudalint::test
