#pragma once

#include "test/process.h"
#include "test/scratch_folder.h"

namespace cudalint::test {

/// Hands the patch to the real `git apply` in `folder`. The user's configuration has no say in line ends or blanks.
inline Outcome gitApply(const std::string &patch, const std::string &folder) {
    const ScratchFolder scratch;
    return runProcess({"env", "GIT_CONFIG_GLOBAL=/dev/null", "GIT_CONFIG_NOSYSTEM=1", "git", "apply",
                       scratch.write("fixes.patch", patch)},
                      folder);
}

} // namespace cudalint::test
