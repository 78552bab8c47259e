#pragma once

#include "driver/project/flags/architecture.h"

#include <string>
#include <vector>

namespace cudalint {

struct ScriptLine {
    /// With its continuation lines, and without its comment.
    std::string text;
    int number = 0;
    /// It is within a conditional that tests a version, so it may be meant for another toolkit.
    bool dependsOnVersion = false;
};

/// The lines of a Makefile, or the commands of a CMake file.
std::vector<ScriptLine> readBuildScript(const std::string &path);

/// Whether a script shows that it builds `.cpp` files as CUDA or HIP.
bool buildsHostFilesForDevice(const std::vector<ScriptLine> &script);

/// Whether it passes `--expt-relaxed-constexpr`, or has PyTorch do so.
bool relaxesConstexpr(const std::vector<ScriptLine> &script);

/// Those that it names as `sm_80`, `compute_80` or in `CUDA_ARCHITECTURES`, whatever the toolkit's version.
std::vector<Architecture> architecturesNamedIn(const std::vector<ScriptLine> &script);

} // namespace cudalint
