#pragma once

#include "test/process.h"

#include <filesystem>

namespace cudalint::test {

/// `survey diff`, with the arguments that follow its folder. Returns the exit status.
int runDiffCommand(const std::filesystem::path &folder, const Words &words, std::ostream &out);

} // namespace cudalint::test
