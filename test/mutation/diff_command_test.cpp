#include "test/survey/diff_command.h"

#include "test/mutation/survey_fixture.h"

namespace cudalint::test {
namespace {

class DiffCommand : public SurveyFixture {
protected:
    void SetUp() override { scratch.write("pins.tsv", "project\tcommit\nowner/one\t1234567\nowner/two\t89abcde\n"); }

    int diff(const Words &arguments) {
        out.str("");
        return runDiffCommand(scratch.path("all"), Words{"--pins", scratch.path("pins.tsv")} + arguments, out);
    }

    std::string saved = scratch.path("saved.json");
};

TEST_F(DiffCommand, ShowsWhatCameWentAndChangedSinceAReport) {
    scratch.write("all/one/a.cu", "dim3 stays() { return (1, 2); }\n"
                                  "dim3 goes() { return (3, 4); }\n"
                                  "dim3 changes() { return (5, 6); }\n"
                                  "__global__ void k(int *p) { *p = 0; }\n");
    ASSERT_EQ(diff({"--save", saved, "--no-toolkit"}), 0);
    EXPECT_THAT(out.str(), AllOf(HasSubstr("two: missing; check out owner/two at 89abcde"),
                                 HasSubstr("Cannot tell the commit of one")));
    EXPECT_EQ(diff({"--since", saved}), 0) << out.str();

    scratch.write("all/one/a.cu", "dim3 stays() { return (1, 2); }\n"
                                  "dim3 goes() { return {3, 4}; }\n"
                                  "dim3 changes() { return (5, 7); }\n"
                                  "__device__ void far(int *); __global__ void k(int *p) { far(p); }\n"
                                  "#include \"absent.h\"\n");
    EXPECT_EQ(diff({"--since", saved}), 1);
    EXPECT_THAT(out.str(),
                AllOf(HasSubstr("one: findings that went\n- a.cu:2:"), HasSubstr("one: findings that came\n+ a.cu:4:"),
                      HasSubstr("+ a.cu:5:1: note: 'absent.h'"), HasSubstr("a.cu: complete -> partial"),
                      Not(HasSubstr("a.cu:1:")), HasSubstr("analysed in full: 1 of 1 -> 0 of 1\n+ a.cu: kernel 'k' ")));
}

TEST_F(DiffCommand, ShowsEachPartOfAFindingInWhichTwoProgramsDiffer) {
    scratch.write("all/one/a.cu", "dim3 shape() { return (1, 2); }\n");
    const std::string base = script("base", "'" + programPath() + R"(' "$@" | sed -e 's/"error"/"note"/' \
        -e 's/"safe": *true/"safe": false/' -e 's/"witness": *\[\]/"witness": ["thread 7"]/' -e 's/"dim3"/"int3"/')");
    EXPECT_EQ(diff({"--base", base, "--only", "one", "--no-toolkit"}), 1);
    EXPECT_THAT(out.str(),
                AllOf(HasSubstr("one: findings that changed\n- a.cu:1:23: note: "), HasSubstr("\n+ a.cu:1:23: error: "),
                      HasSubstr("\n-     witness: thread 7\n"), HasSubstr("\n-     unsafe fix: "),
                      HasSubstr("\n+     fix: "), HasSubstr("\n+     edit: a.cu: 0 bytes at 22 to \"dim3\"\n"),
                      HasSubstr("\n      ends at 1:"), Not(HasSubstr("two"))));
    EXPECT_THAT(rowsNamed("one"), testing::ElementsAre(testing::StartsWith("1|0|0|1|1|0|")));
}

TEST_F(DiffCommand, SaysWhenACheckoutOrTheOptionsAreNotThoseOfTheReport) {
    scratch.write("all/one/a.cu", "");
    scratch.write("all/two/a.cu", "");
    const std::string other = commit("all/one");
    scratch.write("pins.tsv", "project\tcommit\nowner/one\t1234567\nowner/two\t" + commit("all/two") + "\n");
    ASSERT_EQ(diff({"--save", saved, "--only", "two", "--no-toolkit"}), 0);
    EXPECT_EQ(out.str(), "");
    EXPECT_EQ(diff({"--since", saved, "--no-toolkit", "-DX"}), 0);
    EXPECT_THAT(out.str(), AllOf(HasSubstr("one: at " + other + ", but pinned at 1234567"), HasSubstr("one: not in "),
                                 HasSubstr("made with '--no-toolkit', and this run has '--no-toolkit -DX'")));
}

TEST_F(DiffCommand, NamesTheFaultInAWrongCall) {
    const auto expectError = [&](const Words &arguments, const std::string &text) {
        EXPECT_THAT([&] { diff(arguments); }, ThrowsMessage<std::runtime_error>(HasSubstr(text)));
    };
    expectError({}, "needs --base, --since or --save");
    expectError({"--since"}, "--since needs a value");
    expectError({"--since", scratch.write("other.json", "[1]")}, "other.json: not a report");
    expectError({"--save", saved}, "holds none of the chosen projects");
    scratch.write("pins.tsv", "project\tcommit\nowner/one 1234567\n");
    expectError({"--save", saved}, "pins.tsv:2: expected 2 cells");
}

} // namespace
} // namespace cudalint::test
