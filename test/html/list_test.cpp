#include "test/html/page_fixture.h"

namespace cudalint::test {
namespace {

class List : public PageFixture {
protected:
    void SetUp() override {
        PageFixture::SetUp();
        writeMixedProject();
        ASSERT_EQ(lintAndOpen(), 1);
    }
};

TEST_F(List, StartsWithASummaryAndTheFirstFinding) {
    EXPECT_EQ(text("#summary"), "1 error, 2 warnings, 1 note in 2 files; 2 of 2 kernels analysed");
    EXPECT_THAT(texts("#incomplete"), IsEmpty());
    EXPECT_THAT(rows(), ElementsAre(StartsWith("a.cu:1:"), StartsWith("a.cu:2:"), StartsWith("a.cu:3:"),
                                    StartsWith("lib/b.cu:1:")));
    EXPECT_EQ(chosenPlace(), rows().at(0));
    click("#row-2");
    EXPECT_THAT(chosenPlace(), StartsWith("a.cu:3:"));
}

TEST_F(List, FiltersCombineAndCountWhatTheyWouldLeave) {
    click("#note");
    EXPECT_EQ(text("#count"), "3 of 4 findings");
    EXPECT_EQ(each("#check option", "e.text"),
              Json({"All checks (3)", "comma-dim3 (1)", "device-printf-format (2)", "redundant-include (0)"}));
    each("#check", "e.focus()");
    type("d");
    EXPECT_THAT(rows(), ElementsAre(StartsWith("a.cu:2:"), StartsWith("lib/b.cu:1:")));
    EXPECT_THAT(texts("#severities label"), ElementsAre("error 0", "warning 2", "note 0"));
    browser().press("Tab");
    type("l");
    EXPECT_THAT(rows(), ElementsAre(StartsWith("lib/b.cu:1:")));
    EXPECT_THAT(chosenPlace(), StartsWith("lib/b.cu:1:"));
    click("#reset");
    EXPECT_THAT(rows(), SizeIs(4));
    EXPECT_THAT(chosenPlace(), StartsWith("lib/b.cu:1:"));
}

TEST_F(List, SearchWantsEveryWord) {
    type("/PRINTF tell");
    EXPECT_THAT(rows(), ElementsAre(StartsWith("lib/b.cu:1:")));
    type(" jk/");
    EXPECT_EQ(each("#search", "e.value").at(0), "PRINTF tell jk/");
    EXPECT_THAT(rows(), IsEmpty());
    EXPECT_EQ(text("#detail h2"), "No finding matches");
}

TEST_F(List, WorksByKeyboard) {
    const Words all = rows();
    const std::vector<std::pair<std::string, int>> moves = {{"k", 0},       {"j", 1},   {"ArrowDown", 2}, {"k", 1},
                                                            {"ArrowUp", 0}, {"End", 3}, {"j", 3},         {"Home", 0}};
    for (const auto &[key, row] : moves) {
        browser().press(key);
        EXPECT_EQ(chosenPlace(), all.at(row)) << key;
        EXPECT_EQ(text("[aria-selected=true] .where"), all.at(row)) << key;
        EXPECT_EQ(each("[role=listbox]", "e.getAttribute('aria-activedescendant')"),
                  each("[aria-selected=true]", "e.id"));
    }
    for (const auto &[key, id] :
         {std::pair{"/", "search"}, {"Enter", "list"}, {"Enter", "detail"}, {"Escape", "list"}}) {
        browser().press(key);
        EXPECT_EQ(focused(), id) << key;
    }
}

TEST_F(List, TabReachesEveryControlAndShowsTheFocus) {
    for (const char *id : {"to-findings", "to-coverage", "search", "error", "warning", "note", "check", "file", "reset",
                           "list", "detail"}) {
        browser().press("Tab");
        EXPECT_EQ(focused(), id);
        EXPECT_EQ(each(":focus", "getComputedStyle(e).outlineStyle").at(0), "solid") << id;
    }
}

TEST_F(List, ALinkFindsItsFindingAfterLinesHaveMoved) {
    type("jj");
    const std::string fragment = browser().evaluate("location.hash");
    write("a.cu", "\n\n" + read("a.cu"));
    lintAndOpen();
    reopen(fragment);
    EXPECT_THAT(chosenPlace(), StartsWith("a.cu:5:"));

    click("#error");
    browser().evaluate("location.hash = " + Json(fragment).dump());
    settle();
    EXPECT_THAT(chosenPlace(), StartsWith("a.cu:5:"));

    reopen("#finding-0123:1");
    EXPECT_EQ(text("#detail h2"), "That finding is not in this report");
    type("j");
    EXPECT_THAT(chosenPlace(), StartsWith("a.cu:3:"));
}

using LongList = PageFixture;

TEST_F(LongList, HoldsOnlyWhatIsInSightOfFiveThousand) {
    for (int file = 0; file < 5; ++file) {
        std::string code;
        for (int line = 1; line <= 1000; ++line)
            code += "inline dim3 shape" + std::to_string(file * 1000 + line) + "() { return (4, 2); }\n";
        write("f" + std::to_string(file) + ".cu", code);
    }
    lintAndOpen();
    EXPECT_EQ(text("#count"), "5,000 of 5,000 findings");
    browser().press("End");
    EXPECT_THAT(chosenPlace(), StartsWith("f4.cu:1000:"));

    each("#list", "e.scrollTop = e.scrollHeight / 2");
    settle();
    EXPECT_THAT(rows(), Contains(StartsWith("f2.cu:503:")));
    EXPECT_THAT(text("[aria-selected=true] .where"), StartsWith("f4.cu:1000:"));
    EXPECT_LT(browser().evaluate("document.querySelectorAll('*').length"), 1000);

    type("/shape3210(");
    EXPECT_THAT(rows(), ElementsAre(StartsWith("f3.cu:210:")));
}

} // namespace
} // namespace cudalint::test
