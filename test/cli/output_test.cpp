#include "test/program_fixture.h"
#include "test/snippets.h"

#include <nlohmann/json.hpp>

namespace cudalint::test {
namespace {

using Output = ProgramFixture;

TEST_F(Output, ACleanRunPrintsOnlyASummary) {
    write("a.cu", snippet::clean);
    const Outcome outcome = lint();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, "");
    EXPECT_EQ(outcome.err, "cudalint: no findings in 1 file; 1 of 1 kernels analysed (built-in CUDA declarations)\n");
}

TEST_F(Output, TextHasThePlaceTheLineACaretAndTheFix) {
    write("src/a.cu", "\n" + snippet::misspelledKernel);
    const Outcome outcome = lint();
    EXPECT_THAT(outcome.out, testing::StartsWith("src/a.cu:2:1: error: "));
    EXPECT_THAT(outcome.out, HasSubstr("[unmarked-kernel]\n    2 | " + snippet::misspelledKernel + "      | ^~~~~~\n"));
    EXPECT_THAT(outcome.out, HasSubstr("= fix: "));
    EXPECT_THAT(outcome.err, HasSubstr("1 error in 1 file; 1 of 1 kernels analysed; 1 fixable with --fix"));
}

TEST_F(Output, JsonHasTheDocumentedFields) {
    const std::string text = "\n/* é */ #define WIDTH 4;\nint row[WIDTH];\n";
    write("src/a.cu", text);
    const auto all = nlohmann::json::parse(lint({"--format", "json", path("src")}).out);
    EXPECT_EQ(all.at("version"), 1);
    EXPECT_EQ(all.at("files").dump(),
              R"([{"file":"src/a.cu","gaps":[],"kernels":{"analysed":0,"total":0},"status":"complete"}])");
    ASSERT_EQ(all.at("findings").size(), 1U) << all.dump(1);

    const auto &finding = all.at("findings").at(0);
    EXPECT_EQ(finding.at("check"), "macro-trailing-semicolon");
    EXPECT_EQ(finding.at("severity"), "error");
    EXPECT_THAT(finding.at("message").get<std::string>(), HasSubstr("WIDTH"));
    EXPECT_EQ(finding.at("file"), "src/a.cu");
    EXPECT_EQ(finding.at("line"), 2);
    EXPECT_EQ(finding.at("end_line"), 2);
    EXPECT_EQ(finding.at("column"), text.find(';'));
    EXPECT_EQ(finding.at("end_column"), text.find(';') + 1);

    const auto &note = finding.at("notes").at(0);
    EXPECT_NE(note.at("message"), "");
    EXPECT_EQ(note.at("file"), "src/a.cu");
    EXPECT_EQ(note.at("line"), 3);
    EXPECT_EQ(note.at("column"), 9);

    const auto &fix = finding.at("fix");
    EXPECT_NE(fix.at("title"), "");
    EXPECT_EQ(fix.at("safe"), true);
    const nlohmann::json edit = {{"file", "src/a.cu"}, {"offset", text.find(';')}, {"length", 1}, {"text", ""}};
    EXPECT_EQ(fix.at("edits").dump(), "[" + edit.dump() + "]");
}

TEST_F(Output, JsonHasANullFixWhereThereIsNone) {
    write("a.cu", "int x = undeclared;\n");
    const auto all = nlohmann::json::parse(lint({"--format", "json"}).out);
    EXPECT_TRUE(all.at("findings").at(0).at("fix").is_null());
    EXPECT_EQ(all.at("files").at(0).at("status"), "partial");
}

TEST_F(Output, IsSortedAndWithoutDuplicates) {
    write("b.cu", snippet::commaShape + snippet::misspelledKernel);
    write("a.cu", snippet::commaShape);
    EXPECT_THAT(findings({"b.cu", "a.cu", ".", "./b.cu"}),
                ElementsAre("a.cu:1 comma-dim3", "b.cu:1 comma-dim3", "b.cu:2 unmarked-kernel"));
}

TEST_F(Output, GoesToAFile) {
    write("a.cu", snippet::commaShape);
    const Outcome outcome = lint({"-o", "report.txt"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "");
    EXPECT_EQ(read("report.txt"), lint().out);
}

TEST_F(Output, PassesNoControlCharacterToTheTerminal) {
    // U+009B is the one-character form of ESC [.
    const std::string controls = "\x1b[2J\a\b\x7f\u009b2J";
    write("a\x1b[2J.cu", "/* " + controls + " */ " + snippet::commaShape + "#error " + controls + "\n");
    const Outcome outcome = lint({"--timings"});
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("[comma-dim3]"), HasSubstr("[compile-error]")));
    for (const char *control : {"\x1b", "\a", "\b", "\x7f", "\u009b"})
        EXPECT_EQ((outcome.out + outcome.err).find(control), std::string::npos) << testing::PrintToString(control);
    EXPECT_THAT(report().statusByFile, ElementsAre(Pair("a\x1b[2J.cu", "partial")));
}

TEST_F(Output, JsonStaysValidForSourceThatIsNotUtf8) {
    write("a.cu", "#error caf\xE9\n");
    EXPECT_THAT(findings(), ElementsAre("a.cu:1 compile-error"));
}

} // namespace
} // namespace cudalint::test
