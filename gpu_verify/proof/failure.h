#pragma once

#include <optional>
#include <string>

namespace gpu_verify {

/// A demand that a case did not meet.
struct Failure {
    std::string reason;
    /// The end of what the step at fault printed.
    std::string output;
};

/// Empty if every demand was met.
using Verdict = std::optional<Failure>;

} // namespace gpu_verify
