#include "test/html/page_fixture.h"
#include "test/snippets.h"

namespace cudalint::test {
namespace {

using Coverage = PageFixture;

TEST_F(Coverage, ACleanRunSaysSo) {
    write("a.cu", snippet::clean);
    EXPECT_EQ(lintAndOpen(), 0);
    EXPECT_EQ(text("#no-findings h2"), "No findings");
    EXPECT_THAT(texts("#incomplete, #filters"), IsEmpty());
    click("#no-findings a");
    EXPECT_THAT(texts("tbody tr > *"), ElementsAre("a.cu", "in full", "1 of 1", "0", ""));
}

TEST_F(Coverage, ARunWithAFailedFileNeverLooksClean) {
    write("a.cu", snippet::clean);
    EXPECT_EQ(lintAndOpen({"a.cu", "gone.cu"}), 2);
    EXPECT_EQ(text("#no-findings h2"), "No findings, but not everything was analysed");
    EXPECT_THAT(text("#incomplete"), HasSubstr("1 file not analysed"));
    EXPECT_EQ(browser().evaluate("document.title"), "cudalint: No findings (incomplete)");
    click("#incomplete a");
    EXPECT_THAT(texts("tbody tr:first-child > *"),
                ElementsAre("gone.cu", "not analysed", "unknown", "unknown", Not(IsEmpty())));
}

TEST_F(Coverage, GivesEachGapItsPlaceAndReason) {
    write("a.cu", snippet::clean + "#include \"absent.h\"\n");
    lintAndOpen();
    EXPECT_THAT(text("#incomplete"), HasSubstr("1 file analysed only in part"));
    reopen("#coverage");
    EXPECT_EQ(text("tbody .badge"), "in part");
    EXPECT_THAT(texts("tbody li"), Contains(AllOf(StartsWith("a.cu:2:"), HasSubstr("absent.h"))));
    click("#to-findings");
    EXPECT_THAT(chosenPlace(), StartsWith("a.cu:2:"));
}

} // namespace
} // namespace cudalint::test
