#pragma once

#include "driver/fix/nvcc_verifier.h"
#include "driver/run/linter.h"

namespace cudalint {

struct FixSettings {
    bool unsafeFixes = false;
    /// Null unless nvcc is to confirm each fix.
    NvccVerifier *verifier = nullptr;
    /// The user's flags, for finding the other includers of an edited header.
    PlanRequest request;
};

struct HeldBackFix {
    Finding finding;
    std::string reason;
};

struct FixResult {
    /// The new text of each file that changed.
    Overlay texts;
    size_t applied = 0;
    std::vector<HeldBackFix> heldBack;
};

/// Applies fixes in memory until none is left, and brings `results` up to date. Each round is linted before it is
/// accepted: a fix that leaves its finding or adds a compiler error is held back.
FixResult applyFixes(Linter &linter, std::vector<Linted> &results, const FixSettings &settings,
                     llvm::function_ref<bool(const Linted &, const Finding &)> isReported);

} // namespace cudalint
