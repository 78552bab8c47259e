#pragma once

#include "test/process.h"

#include <filesystem>

namespace cudalint::test {

/// `survey fixes`, with the arguments that follow its folder.
void runFixesCommand(const std::filesystem::path &repositories, const Words &words, std::ostream &out);

} // namespace cudalint::test
