#include "driver/fix/fix_history.h"

#include <gmock/gmock.h>

namespace cudalint::test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;
using Origin = FixHistory::Origin;

Finding fixedBy(const std::string &file, unsigned offset, std::vector<Edit> edits) {
    return {.span = {file, offset, offset + 1}, .fix = Fix{.edits = std::move(edits)}, .check = "check"};
}

void addRound(FixHistory &history, const Findings &findings) {
    EditSet edits;
    for (const Finding &finding : findings) ASSERT_TRUE(edits.add(*finding.fix));
    history.add(findings, edits);
}

TEST(FixHistory, KnowsAFindingThatEditsHaveMoved) {
    FixHistory history;
    addRound(history, {fixedBy("a", 0, {{"a", 0, 0, "12345"}})});
    addRound(history, {fixedBy("a", 8, {{"a", 8, 2, ""}}), fixedBy("b", 0, {{"b", 0, 0, "1"}})});
    EXPECT_EQ(history.originOf(fixedBy("a", 23, {})), Origin("check", "a", 20));
}

TEST(FixHistory, SeesACycleInFixesThatUndoEachOther) {
    FixHistory history;
    addRound(history, {fixedBy("a", 50, {{"a", 50, 1, "x"}})});
    for (unsigned round = 0; round < 4; ++round) {
        EXPECT_THAT(history.cycle(), IsEmpty());
        addRound(history, {fixedBy("a", 10, {round % 2 == 0 ? Edit{"a", 14, 0, "&"} : Edit{"a", 14, 1, ""}})});
    }
    EXPECT_THAT(history.cycle(), ElementsAre(Origin("check", "a", 10)));
}

TEST(FixHistory, NamesBothPlacesOfACycleThatAlternates) {
    FixHistory history;
    for (unsigned round = 0; round < 7; ++round)
        addRound(history, {fixedBy("a", round % 2 == 0 ? 10 : 20, {{"a", 30, 1, std::to_string(round % 2)}})});
    EXPECT_THAT(history.cycle(), ElementsAre(Origin("check", "a", 10), Origin("check", "a", 20)));
}

TEST(FixHistory, TakesManyRoundsAtOtherPlacesForNoCycle) {
    FixHistory history;
    for (unsigned round = 0; round < 300; ++round)
        addRound(history, {fixedBy("a", 5 * round, {{"a", 5 * round, 1, "xy"}})});
    EXPECT_THAT(history.cycle(), IsEmpty());
    EXPECT_THAT(history.fixedFiles(), ElementsAre(FieldsAre(ElementsAre("a"), 300)));
}

TEST(FixHistory, CountsAnEditOnceAndJoinsTheFilesThatAFixSpans) {
    const Edit inMacro{"h", 3, 1, ""};
    FixHistory history;
    addRound(history, {fixedBy("a", 1, {inMacro}), fixedBy("a", 9, {inMacro}), fixedBy("b", 0, {{"b", 0, 1, ""}}),
                       fixedBy("c", 0, {{"c", 0, 1, ""}})});
    addRound(history, {fixedBy("b", 5, {{"b", 5, 0, ";"}, {"h", 7, 1, ""}})});
    EXPECT_THAT(history.fixedFiles(),
                UnorderedElementsAre(FieldsAre(ElementsAre("b", "h"), 3), FieldsAre(ElementsAre("c"), 1)));
}

} // namespace
} // namespace cudalint::test
