#include "fixits/edit_set.h"

#include "test/seeded_random.h"

#include <gtest/gtest.h>

namespace cudalint::test {
namespace {

using Side = EditSet::Side;

const std::string file = "a.cu";
const std::string digits = "0123456789";

Fix fixOf(std::vector<Edit> edits) { return {.edits = std::move(edits)}; }

std::string applied(const EditSet &set, const std::string &text) { return applyEdits(text, set.byFile().at(file)); }

TEST(Edits, ReplaceInsertAndDelete) {
    EXPECT_EQ(applyEdits(digits, {{file, 0, 0, "<"}, {file, 2, 3, "x"}, {file, 7, 1, ""}, {file, 10, 0, ">"}}),
              "<01x5689>");
    EXPECT_EQ(applyEdits(digits, {}), digits);
}

TEST(EditSet, SortsEditsAndTakesThoseThatTouch) {
    EditSet set;
    EXPECT_TRUE(set.add(fixOf({{file, 4, 2, "b"}})));
    EXPECT_TRUE(set.add(fixOf({{file, 6, 0, "c"}, {file, 2, 2, "a"}})));
    EXPECT_EQ(applied(set, digits), "01abc6789");
}

TEST(EditSet, KeepsARepeatedEditOnce) {
    EditSet set;
    EXPECT_TRUE(set.add(fixOf({{file, 3, 0, ";"}})));
    EXPECT_TRUE(set.add(fixOf({{file, 3, 0, ";"}, {"b.cu", 3, 0, "!"}})));
    EXPECT_EQ(applied(set, digits), "012;3456789");
    EXPECT_EQ(set.byFile().at("b.cu").size(), 1U);
}

TEST(EditSet, TakesNothingOfAFixThatCollides) {
    for (const Edit &collider : {Edit{file, 2, 2, ""}, {file, 4, 0, "y"}, {file, 3, 0, "y"}, {file, 0, 10, "y"}}) {
        EditSet set;
        ASSERT_TRUE(set.add(fixOf({{file, 3, 3, "x"}})));
        EXPECT_FALSE(set.add(fixOf({{"b.cu", 0, 1, ""}, collider}))) << collider.offset;
        EXPECT_EQ(applied(set, digits), "012x6789");
        EXPECT_FALSE(set.byFile().contains("b.cu"));
    }
}

TEST(EditSet, RefusesAFixThatCollidesWithItself) {
    EditSet set;
    EXPECT_FALSE(set.add(fixOf({{file, 1, 0, "a"}, {file, 1, 0, "b"}})));
    EXPECT_TRUE(set.empty());
}

TEST(EditSet, MapsNewTextToWhatItReplaced) {
    EditSet set;
    ASSERT_TRUE(set.add(fixOf({{file, 2, 2, "abcde"}})));
    EXPECT_EQ(set.offsetBefore(file, 4, Side::Begin), 2U);
    EXPECT_EQ(set.offsetBefore(file, 4, Side::End), 4U);
    EXPECT_EQ(set.offsetAfter(file, 3), 2U);
    EXPECT_EQ(set.offsetBefore("b.cu", 4, Side::Begin), 4U);
    EXPECT_EQ(set.editBefore({file, 2, 5, "x"}), (Edit{file, 2, 2, "x"}));
    EXPECT_EQ(set.editBefore({file, 3, 1, "x"}), std::nullopt);
}

TEST(EditSet, HasNoPlaceForAnEditWithinInsertedText) {
    EditSet set;
    ASSERT_TRUE(set.add(fixOf({{file, 2, 0, "abcde"}})));
    EXPECT_EQ(set.editBefore({file, 3, 1, "x"}), std::nullopt);
}

/// Each letter comes once and new text has none, so a letter's place can be looked up.
const std::string letters = "abcdefghijklmnopqrstuvwxyz";

std::vector<Fix> randomFixesThatFit(unsigned seed) {
    SeededRandom random(seed);
    EditSet set;
    std::vector<Fix> fixes;
    for (int i = 0; i < 8; ++i) {
        const Fix fix =
            fixOf({{file, random.below(letters.size() - 2), random.below(4), digits.substr(0, random.below(4))}});
        if (set.add(fix)) fixes.push_back(fix);
    }
    return fixes;
}

TEST(EditSetProperty, TheOrderOfFixesDoesNotMatter) {
    for (unsigned seed = 0; seed < 500; ++seed) {
        const std::vector<Fix> fixes = randomFixesThatFit(seed);
        EditSet forwards;
        EditSet backwards;
        for (size_t i = 0; i < fixes.size(); ++i) {
            forwards.add(fixes[i]);
            ASSERT_TRUE(backwards.add(fixes[fixes.size() - 1 - i])) << "seed " << seed;
        }
        ASSERT_EQ(applied(forwards, letters), applied(backwards, letters)) << "seed " << seed;
    }
}

TEST(EditSetProperty, ASurvivingByteMapsBothWays) {
    for (unsigned seed = 0; seed < 500; ++seed) {
        EditSet set;
        for (const Fix &fix : randomFixesThatFit(seed)) set.add(fix);
        const std::string edited = applied(set, letters);
        for (unsigned after = 0; after < edited.size(); ++after) {
            if (letters.find(edited[after]) == std::string::npos) continue;
            const unsigned before = edited[after] - 'a';
            SCOPED_TRACE("seed " + std::to_string(seed) + ": '" + edited[after] + "' in " + edited);
            ASSERT_EQ(set.offsetAfter(file, before), after);
            ASSERT_EQ(set.offsetBefore(file, after, Side::Begin), before);
            ASSERT_EQ(set.offsetBefore(file, after + 1, Side::End), before + 1);
            ASSERT_EQ(set.editBefore({file, after, 1, "!"}), (Edit{file, before, 1, "!"}));
        }
    }
}

} // namespace
} // namespace cudalint::test
