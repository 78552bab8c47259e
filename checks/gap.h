#pragma once

#include "analysis/syntax/span.h"

#include <optional>
#include <vector>

namespace cudalint {

/// Code that was not analysed, or not in full.
struct Gap {
    enum class Cause {
        /// The `#include` of a header that was not found.
        Include,
        /// A finding of `missing-header` or `compile-error` tells why.
        Explained,
        /// The rest have no other finding.
        Limit,
        NoInstance,
        SwitchedOff,
        AllSwitchedOff,
    };

    Span span;
    Cause cause;
    std::string reason;

    auto operator<=>(const Gap &) const = default;
};

/// A kernel, or a template with CUDA code for the host. If any translation unit analyses it, it is no gap for another.
struct Subject {
    Span span;
    std::string name;
    bool isKernel;
    std::optional<Gap> gap{};
};

/// How far the analysis of one translation unit got.
struct UnitCoverage {
    std::vector<Subject> subjects;
    /// Those that are no subject's.
    std::vector<Gap> gaps;
    /// Where a fault may have gone unseen: whole functions, and code that is switched off.
    std::vector<Span> passedOver;
};

} // namespace cudalint
