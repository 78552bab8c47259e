#pragma once

#include "corpus/symptom.h"
#include "system/process.h"

namespace gpu_verify {

struct SanitizerRun {
    ProcessResult process;
    /// Set if the run proves nothing either way: it timed out, the program crashed, or the tool gave no summary.
    std::optional<std::string> mishap;
    bool foundAnything = false;
    /// Whether it found what the tool is named for. A leak check also reports bad accesses, which are no leaks.
    bool foundItsKind = false;
};

SanitizerRun runSanitizer(const std::filesystem::path &sanitizer, Symptom tool, const std::filesystem::path &program,
                          std::chrono::seconds limit);

} // namespace gpu_verify
