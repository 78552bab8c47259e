#include "test/contexts/summary.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace cudalint::test {
namespace {

constexpr unsigned seed = 1;

const CorpusCases &cases() {
    static const CorpusCases all = casesWithAFix("", /*withToolkit=*/false);
    return all;
}

const std::vector<Trial> &trials() {
    static const std::vector<Trial> all = tryFixes(sampleVariants(cases(), seed), Judge::OwnParse, /*jobs=*/2);
    return all;
}

std::string describeAll(const std::function<bool(const Trial &)> &chosen) {
    std::string text;
    for (const Trial &trial : trials())
        if (chosen(trial)) text += "\n" + describe(trial);
    return text;
}

TEST(FixesInContexts, DamageNothing) {
    for (const Trial &trial : trials())
        if (trial.verdict == Trial::Verdict::Damaged) ADD_FAILURE() << describe(trial);
}

TEST(FixesInContexts, RepairWhatIsPromised) {
    for (const auto &[check, tally] : talliesByCheck(trials())) {
        if (!promisedChecks.contains(check)) continue;
        EXPECT_GE(tally.owed, 20) << "too few variants of " << check << " to tell";
        EXPECT_TRUE(tally.keepsPromise()) << check << " repairs " << tally.repaired << " of " << tally.owed << "\n"
                                          << describeAll([&](const Trial &trial) {
                                                 return trial.variant.origin.check == check && trial.isFailure();
                                             });
    }
}

// A case that loses its fix would otherwise just leave the sample.
TEST(FixesInContexts, StartFromEveryCaseThatIsPromised) {
    if (std::getenv("CUDALINT_CASES")) GTEST_SKIP() << "the cases are narrowed down";
    const std::map<std::string, int> least = {
        {"buffer-size", 5},   {"comma-subscript", 3},   {"macro-trailing-semicolon", 4},
        {"pointer-level", 6}, {"redundant-include", 2}, {"unmarked-global", 3}};
    for (const std::string &check : promisedChecks)
        EXPECT_GE(std::ranges::count(cases(), check, &CorpusCase::check), least.at(check)) << check;
}

TEST(FixesInContexts, DiscardFewVariants) {
    const auto isDiscarded = [](const Trial &trial) { return trial.verdict == Trial::Verdict::Discarded; };
    EXPECT_LE(std::ranges::count_if(trials(), isDiscarded) * 20, std::ssize(trials())) << describeAll(isDiscarded);
}

} // namespace
} // namespace cudalint::test
