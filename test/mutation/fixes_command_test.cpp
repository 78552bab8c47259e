#include "test/survey/fixes_command.h"

#include "test/mutation/survey_fixture.h"
#include "test/survey/real_fault.h"

namespace cudalint::test {
namespace {

using FixesCommand = SurveyFixture;

const std::string head = "project\tfix\tunder\tlint\tfile\tlines\tkind\n";

TEST_F(FixesCommand, CountsAFindingThatIsNearTheFaultAndGoesWithTheFix) {
    const std::string stays = "int stays(int *a) { return a[1, 2]; }\n";
    const std::string gap(10, '\n');
    scratch.write("all/one/src/a.cu", "#include \"a.cuh\"\n");
    scratch.write("all/one/src/a.cuh", "dim3 shape() { return (1, 2); }\n" + gap + stays);
    commit("all/one");
    scratch.write("all/one/src/a.cuh", "dim3 shape() { return dim3(1, 2); }\n" + gap + stays);
    const std::string fix = commit("all/one");
    const std::string files = "\tsrc\tsrc/a.cu\tsrc/a.cuh\t";
    const std::string start = "owner/one\t" + fix + files;
    const std::string list =
        scratch.write("list.tsv", head + start + "4-5,30\tnear\n" + start + "5\tfar\n" + start + "12\tstays\n" +
                                      "owner/one\t0123456" + files + "1\tlost\nowner/two\t0123456" + files + "1\tno\n");

    runFixesCommand(scratch.path("all"), {"--list", list, "-j", "1", "--no-toolkit"}, out);
    const std::string name = "owner/one " + fix.substr(0, 9);
    EXPECT_THAT(
        linesOf(out.str()),
        testing::ElementsAre(name + " near: found by comma-dim3", name + " far: missed", name + " stays: missed",
                             "owner/one 0123456 lost: not tried: the repository lacks the commit",
                             "owner/two 0123456 no: not tried: no repository", "found 1 of 3 tried, of 5 listed"));
}

TEST_F(FixesCommand, TakesTheNotesOfADiagnosisAsItsPlacesToo) {
    const RealFault fault{.file = "a.cu", .lines = {{10, 10}}};
    const std::vector<ReportedNote> near = {{.file = "a.cu", .line = 13}};
    const LintReport report = {{{.file = "b.cu", .line = 10, .check = "data-race", .severity = "error", .notes = near},
                                {.file = "b.cu", .line = 10, .check = "out-of-bounds", .severity = "error"},
                                {.file = "a.cu", .line = 10, .check = "removed-api", .severity = "error"},
                                {.file = "a.cu", .line = 10, .check = "memory-leak", .severity = "note"}}};
    EXPECT_THAT(fault.checksNear(report), testing::ElementsAre("data-race"));
}

TEST_F(FixesCommand, ReadsTheProjectsListAndNamesTheFaultInAnother) {
    EXPECT_THAT(loadRealFaults(sourceFolder() / "test/survey/real-fixes.tsv"), Not(testing::IsEmpty()));
    const auto expectError = [&](const std::string &list, const std::string &text) {
        EXPECT_THAT([&] { loadRealFaults(scratch.write("list.tsv", list)); },
                    ThrowsMessage<std::runtime_error>(HasSubstr(text)));
    };
    expectError("project\n", "list.tsv:1: there is no column fix");
    expectError(head + "o/n\tabc\t\ta.cu\ta.cu\t3-x\trace\n", "list.tsv:2: '3-x' is no list of lines");
}

} // namespace
} // namespace cudalint::test
