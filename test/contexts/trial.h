#pragma once

#include "test/contexts/sample.h"

namespace cudalint::test {

/// Who says whether a main file compiles. A plain C++ file always goes to the host compiler.
enum class Judge { OwnParse, Nvcc };

/// What `--fix --unsafe-fixes` made of a variant.
struct Trial {
    enum class Verdict {
        /// The finding is gone, nothing new is reported, and the result compiles.
        Repaired,
        NotReported,
        /// It is reported and stays, wholly or in part.
        NotRepaired,
        /// The result does not compile, has a new finding, changes again, or differs where it should not.
        Damaged,
        /// The context gave no valid program.
        Discarded,
    };

    Variant variant;
    Files written;
    Verdict verdict = Verdict::Repaired;
    std::string reason;

    /// Whether the check's promise covers it.
    bool isPromised() const;
    bool isFailure() const;
};

/// `progress` is told how many are done.
std::vector<Trial> tryFixes(const std::vector<Variant> &variants, Judge judge, unsigned jobs,
                            const std::function<void(size_t)> &progress = {});

} // namespace cudalint::test
