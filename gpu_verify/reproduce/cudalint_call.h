#pragma once

#include "reproduce/target.h"
#include "system/process.h"

namespace gpu_verify {

/// Calls `cudalint reproduce --run` for each finding of the target. `cudalint` is an absolute path.
Reproduction reproduce(const Target &target, const std::filesystem::path &cudalint, std::chrono::seconds runLimit);

/// A verdict counts only if the exit status agrees with it.
Call readAnswer(const Finding &finding, const ProcessResult &process);

} // namespace gpu_verify
