#pragma once

#include "analysis/syntax/span.h"

#include <string>
#include <vector>

namespace cudalint {

/// How a launch on a GPU shows a fault.
enum class Proof {
    /// It does not.
    None,
    /// By these tools of compute-sanitizer.
    Memcheck,
    Racecheck,
    Synccheck,
    Initcheck,
    /// The program tells by itself.
    OwnMeans,
};

/// A finding's witness as code that launches the kernel.
struct Reproducer {
    /// What stands in the way, as a clause. If there is something, the rest is empty.
    std::string obstacle;
    /// The file that was parsed, which the program includes.
    std::string unit{};
    /// Statements for `main`, which use `driver/reproduce/program/support.cuh`.
    std::string code{};
    Proof proof = Proof::None;
    /// What is to be seen, or why nothing is, as a clause.
    std::string expectation{};
    /// The sanitizer must name one of these.
    std::vector<Span> places{};
    /// What had to be chosen beyond the witness, a clause each.
    std::vector<std::string> assumptions{};

    auto operator<=>(const Reproducer &) const = default;
};

} // namespace cudalint
