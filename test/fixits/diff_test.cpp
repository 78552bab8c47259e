#include "fixits/diff.h"

#include "test/git_apply.h"
#include "test/seeded_random.h"

#include <gtest/gtest.h>

namespace cudalint::test {
namespace {

void expectGitApplies(const std::string &path, const std::string &before, const std::string &after) {
    const ScratchFolder folder;
    folder.write(path, before);
    const std::string patch = unifiedDiff(path, before, after);
    const Outcome git = gitApply(patch, folder.path());
    ASSERT_EQ(git.status, 0) << patch << git;
    EXPECT_EQ(folder.read(path), after) << patch;
}

TEST(Diff, IsEmptyForEqualTexts) { EXPECT_EQ(unifiedDiff("a.cu", "x\n", "x\n"), ""); }

TEST(Diff, HasThreeLinesOfContextAndAHunkForEachDistantChange) {
    EXPECT_EQ(unifiedDiff("src/a.cu", "a\nb\nc\nd\ne\nf\ng\nh\ni\n", "A\nb\nc\nd\ne\nf\ng\nh\n"),
              "--- a/src/a.cu\n+++ b/src/a.cu\n"
              "@@ -1,4 +1,4 @@\n-a\n+A\n b\n c\n d\n"
              "@@ -6,4 +6,3 @@\n f\n g\n h\n-i\n");
}

TEST(Diff, AppliesToCrLfAndMixedLineEnds) {
    expectGitApplies("a.cu", "a\r\nb\r\nc\r\n", "a\r\nB\r\nnew\r\nc\r\n");
    expectGitApplies("a.cu", "a\r\nb\nc\r\n", "a\r\nB\nc\r\n");
}

TEST(Diff, AppliesWithNoFinalNewline) {
    expectGitApplies("a.cu", "a\nb", "a\nB");
    expectGitApplies("a.cu", "a\nb", "A\nb");
    expectGitApplies("a.cu", "a\nb", "a\nb\n");
    expectGitApplies("a.cu", "a\nb\n", "a\nb");
}

TEST(Diff, FillsAndEmptiesAFile) {
    expectGitApplies("a.cu", "", "a\n");
    expectGitApplies("a.cu", "a\n", "");
}

TEST(Diff, AppliesToUnusualPaths) {
    for (const char *path : {"my kernels/a b.cu", "expériences/é.cu", "é \"quoted\".cu", "tab\there.cu", "a\\b.cu"})
        expectGitApplies(path, "a\n", "b\n");
}

TEST(DiffProperty, GitTurnsAnyTextIntoAnyOther) {
    const Words pieces = {"a\n", "b\n", "a\r\n", "\n", "-- a/x\n", "++ b/x\n", "@@ -1 +1 @@\n", "\\ x\n", "\xE9", "c"};
    for (unsigned seed = 0; seed < 100; ++seed) {
        SeededRandom random(seed);
        std::string before;
        std::string after;
        for (unsigned count = random.below(40); count > 0; --count) {
            const std::string piece = random.oneOf(pieces);
            if (random.below(8) != 0) before += piece;
            if (random.below(8) != 0) after += piece;
        }
        SCOPED_TRACE("seed " + std::to_string(seed));
        if (before != after) expectGitApplies("a.cu", before, after);
    }
}

} // namespace
} // namespace cudalint::test
