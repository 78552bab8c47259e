#include "test/program_fixture.h"
#include "test/snippets.h"

#include <set>

namespace cudalint::test {
namespace {

using Commands = ProgramFixture;

TEST_F(Commands, HelpAndVersion) {
    EXPECT_THAT(run({"--version"}).out, testing::MatchesRegex("cudalint [0-9]+\\.[0-9]+\\.[0-9]+\n"));
    const Outcome help = run({"--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, AllOf(HasSubstr("--unsafe-fixes"), HasSubstr("cudalint explain")));
}

TEST_F(Commands, HelpShowsChoicesPlainlyAndNoneOfTheParsersNotation) {
    EXPECT_THAT(run({"--help"}).out, AllOf(HasSubstr("--profile default|performance|strict|guideline"),
                                           HasSubstr("--fail-on note|warning|error|never"),
                                           testing::ContainsRegex("--no-toolkit +Use the built-in"),
                                           Not(testing::ContainsRegex("[{}]|Excludes:|Needs:"))));
}

TEST_F(Commands, ChecksGivesNameCategorySeverityAndSummary) {
    const Outcome outcome = run({"checks"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr("comma-dim3"));
    EXPECT_THAT(linesOf(outcome.out),
                testing::Each(testing::MatchesRegex("[a-z0-9-]+ +[a-z]+ +(note|warning|error) +.+")));
}

TEST_F(Commands, ExplainDescribesOneCheck) {
    const Outcome outcome = run({"explain", "comma-dim3"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, AllOf(testing::StartsWith("# comma-dim3\n"), HasSubstr("Category: source")));
    EXPECT_EQ(run({"explain"}).status, 2);
}

TEST_F(Commands, TheDocsAreWhatExplainPrints) {
    const fs::path folder = sourceFolder() / "docs/checks";
    ASSERT_TRUE(fs::is_directory(folder)) << "run ./dev docs";
    std::set<fs::path> pages(fs::directory_iterator(folder), {});
    for (const ListedCheck &check : listedChecks()) {
        const fs::path page = folder / (check.name + ".md");
        EXPECT_EQ(pages.erase(page) ? contentsOf(page) : "", run({"explain", check.name}).out) << "run ./dev docs";
    }
    EXPECT_THAT(pages, IsEmpty()) << "these describe no check";
}

TEST_F(Commands, DoctorNamesAFault) {
    write("a.cu", snippet::clean);
    const auto doctor = [](const std::string &temporary) {
        return runProcess({"env", "-uTMP", "-uTEMP", "-uCUDA_PATH", "-uCUDA_HOME", "TMPDIR=" + temporary, programPath(),
                           "doctor", "--no-toolkit"},
                          path(""));
    };
    const Outcome healthy = doctor(path(""));
    EXPECT_EQ(healthy.status, 0) << healthy;
    EXPECT_THAT(healthy.out, HasSubstr("Toolkit:"));
    const Outcome faulty = doctor(path("absent"));
    EXPECT_EQ(faulty.status, 1) << faulty;
    EXPECT_THAT(faulty.out, HasSubstr("TMPDIR"));
}

TEST_F(Commands, CleanRemovesOnlyWhatTheCacheWrote) {
    write("a.cu", snippet::clean);
    write("../cache/thesis.txt", "not ours");
    const auto cached = [] { return linesOf(runProcess({"ls", "-A"}, path("../cache")).out); };
    lint({"--cache-dir", "../cache"});
    ASSERT_GT(cached().size(), 1U);
    EXPECT_EQ(run({"clean", "--cache-dir", "../cache"}).status, 0);
    EXPECT_THAT(cached(), ElementsAre("thesis.txt"));
}

} // namespace
} // namespace cudalint::test
