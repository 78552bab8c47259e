#pragma once

#include "test/contexts/twins.h"
#include "test/corpus/corpus_case.h"

namespace cudalint::test {

/// Each of these checks must repair its fault in `promisedPercent` of the variants that have one right repair.
inline const std::set<std::string> promisedChecks = {"buffer-size",   "comma-subscript",   "macro-trailing-semicolon",
                                                     "pointer-level", "redundant-include", "unmarked-global"};
constexpr int promisedPercent = 95;

/// A corpus case in one or more contexts.
struct Variant {
    CorpusCase origin;
    Words contexts;
    Twins twins;

    /// Such as "pointer-level/address-in-upload.bad.cu in cast + crlf".
    std::string title() const;
};

/// The faulty single-file cases for which the program offers a fix. An empty `check` stands for all.
CorpusCases casesWithAFix(const std::string &check, bool withToolkit);

/// A sweep puts each promised check into every context that fits and into some combinations, and each other case into
/// one context or combination. This gives one sweep, or `count` different variants of several if there are so many.
std::vector<Variant> sampleVariants(const CorpusCases &cases, unsigned seed, std::optional<size_t> count = {});

} // namespace cudalint::test
