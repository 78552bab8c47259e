#pragma once

#include "driver/config/configured_linter.h"
#include "driver/fix/fix_history.h"
#include "driver/fix/nvcc_verifier.h"

namespace cudalint {

struct FixSettings {
    bool unsafeFixes = false;
    /// Null unless nvcc is to confirm each fix.
    NvccVerifier *verifier = nullptr;
    /// What the results were linted with in place of the disk. They are among the texts that come back.
    Overlay texts;
};

struct HeldBackFix {
    Finding finding;
    std::string reason;
};

struct FixResult {
    /// The new text of each file that changed.
    Overlay texts;
    std::vector<FixedFiles> fixed;
    std::vector<HeldBackFix> heldBack;
};

/// Applies fixes in memory until none is left, and brings `results` up to date. Each must pass the gate, and one that
/// does not is held back. A hidden finding is not fixed.
FixResult applyFixes(ConfiguredLinter &linter, std::vector<Linted> &results, const FixSettings &settings);

/// The wanted findings of `results` whose fix passes the gate by itself, for an editor to offer.
Findings withTriedFixes(ConfiguredLinter &linter, std::vector<Linted> results, const Overlay &texts,
                        llvm::function_ref<bool(const Finding &)> isWanted);

} // namespace cudalint
