#include "test/git_apply.h"
#include "test/program_fixture.h"
#include "test/snippets.h"

namespace cudalint::test {
namespace {

using Fixing = ProgramFixture;

const std::string brokenWidth = "#define WIDTH 4;\n";
const std::string usesWidth = "#include \"width.h\"\nint row[WIDTH];\n";

TEST_F(Fixing, HappensOnlyOnRequest) {
    write("a.cu", snippet::misspelledKernel);
    EXPECT_EQ(lint().status, 1);
    EXPECT_EQ(read("a.cu"), snippet::misspelledKernel);
    const Outcome outcome = lint({"--fix"});
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_THAT(outcome.err, HasSubstr("1 fixed"));
    EXPECT_EQ(read("a.cu"), snippet::mendedKernel);
}

TEST_F(Fixing, GuessesOnlyWithUnsafeFixes) {
    const std::string guess = "__global__ void k(int *out) { out[threadIdx.x] = 2 * threadIdx; }\n";
    write("a.cu", snippet::redundantInclude + guess);
    const Outcome safe = lint({"--fix"});
    EXPECT_EQ(safe.status, 1);
    EXPECT_THAT(safe.out, testing::StartsWith("a.cu:1:")) << "what remains is placed in the fixed text";
    EXPECT_EQ(read("a.cu"), guess);
    EXPECT_EQ(lint({"--fix", "--unsafe-fixes"}).status, 0);
    EXPECT_THAT(read("a.cu"), HasSubstr("2 * threadIdx.x"));
}

TEST_F(Fixing, LeavesChecksThatAreNotSelected) {
    write("a.cu", snippet::redundantInclude + snippet::misspelledKernel);
    lint({"--fix", "--ignore", "unmarked-kernel"});
    EXPECT_EQ(read("a.cu"), snippet::misspelledKernel);
}

TEST_F(Fixing, RepeatsUntilNothingChanges) {
    write("a.cu", "#include “width.h”\nint row[WIDTH];\n" + snippet::misspelledKernel);
    write("width.h", brokenWidth);
    EXPECT_EQ(lint({"--fix"}).status, 0);
    EXPECT_EQ(read("a.cu"), usesWidth + snippet::mendedKernel);
    EXPECT_EQ(read("width.h"), "#define WIDTH 4\n");
    const auto written = fs::last_write_time(path("a.cu"));
    EXPECT_EQ(lint({"--fix"}).status, 0);
    EXPECT_EQ(fs::last_write_time(path("a.cu")), written);
}

TEST_F(Fixing, AsADiffChangesNothingAndGitTakesIt) {
    const std::string name = "mes noyaux/étape.cu";
    write(name, withCrLf(snippet::misspelledKernel) + "// no line end");
    write("b.cu", snippet::redundantInclude + snippet::clean);
    const Outcome diff = lint({"--diff", "--fail-on", "never"});
    EXPECT_EQ(diff.status, 1);
    EXPECT_EQ(read("b.cu"), snippet::redundantInclude + snippet::clean);
    ASSERT_EQ(gitApply(diff.out, path("")).status, 0) << diff;
    EXPECT_EQ(read(name), withCrLf(snippet::mendedKernel) + "// no line end");
    EXPECT_EQ(read("b.cu"), snippet::clean);
    const Outcome again = lint({"--diff"});
    EXPECT_EQ(again.status, 0);
    EXPECT_EQ(again.out, "");
}

TEST_F(Fixing, EditsASharedHeaderOnce) {
    write("kernel.cuh", "void step() {}\n");
    for (const char *name : {"a.cu", "b.cu"}) write(name, "#include \"kernel.cuh\"\nvoid f() { step<<<1, 1>>>(); }\n");
    EXPECT_EQ(lint({"--fix", "--unsafe-fixes"}).status, 0);
    EXPECT_EQ(read("kernel.cuh"), "__global__ void step() {}\n");
}

TEST_F(Fixing, HoldsBackWhatWouldBreakAnotherIncluder) {
    write("width.h", brokenWidth);
    write("a.cu", usesWidth + snippet::misspelledKernel);
    write("b.cu", "#include \"width.h\"\nint width = WIDTH\n");
    const Outcome outcome = lint({"--fix", "a.cu"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::ContainsRegex("held back.*b\\.cu"));
    EXPECT_EQ(read("width.h"), brokenWidth);
    EXPECT_EQ(read("a.cu"), usesWidth + snippet::mendedKernel);
}

TEST_F(Fixing, TouchesNoOtherByte) {
    const std::string before = "\xEF\xBB\xBF// caf\xE9 \t\r\n\n\f";
    const std::string after = "\t\r\n// no line end";
    write("a.cu", before + snippet::misspelledKernel + after);
    lint({"--fix"});
    EXPECT_EQ(read("a.cu"), before + snippet::mendedKernel + after);
}

TEST_F(Fixing, KeepsPermissionsAndLinks) {
    const fs::perms unusual = fs::perms::owner_all | fs::perms::group_read;
    fs::permissions(write("real/a.cu", snippet::misspelledKernel), unusual);
    fs::create_symlink("real/a.cu", path("link.cu"));
    lint({"--fix", "link.cu"});
    EXPECT_TRUE(fs::is_symlink(path("link.cu")));
    EXPECT_EQ(read("real/a.cu"), snippet::mendedKernel);
    EXPECT_EQ(fs::status(path("real/a.cu")).permissions(), unusual);
}

TEST_F(Fixing, SaysWhyAReadOnlyFileStays) {
    fs::permissions(write("a.cu", snippet::misspelledKernel), fs::perms::owner_read);
    write("b.cu", snippet::misspelledKernel);
    const Outcome outcome = lint({"--fix", "--format", "json"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("a.cu: not fixed: it is read-only"));
    EXPECT_THAT(outcome.err, HasSubstr(" 1 fixed"));
    EXPECT_THAT(placesOf(reportOf(outcome)), ElementsAre("a.cu:1 unmarked-kernel"));
    EXPECT_EQ(read("b.cu"), snippet::mendedKernel);
}

TEST_F(Fixing, CountsOneEditInAMacroOnce) {
    write("a.cu", R"(
        #define BLANK(buffer) cudaMemset(&buffer, 0, 64)
        void start() {
            int *a, *b;
            cudaMalloc(&a, 64), cudaMalloc(&b, 64);
            BLANK(a);
            BLANK(b);
            cudaFree(a), cudaFree(b);
        })");
    EXPECT_THAT(findings(), ElementsAre("a.cu:6 pointer-level", "a.cu:7 pointer-level"));
    EXPECT_THAT(lint({"--fix"}).err, HasSubstr(" 1 fixed"));
    EXPECT_THAT(read("a.cu"), HasSubstr("cudaMemset(buffer, 0, 64)"));
}

TEST_F(Fixing, WritesNoPartOfAFixThatSpansAReadOnlyFile) {
    const std::string leansOnIt = usesWidth + "int width = WIDTH\n";
    for (const char *locked : {"a.cu", "width.h"}) {
        SetUp();
        write("width.h", brokenWidth);
        write("a.cu", leansOnIt);
        write("b.cu", snippet::misspelledKernel);
        fs::permissions(path(locked), fs::perms::owner_read);
        const Outcome outcome = lint({"--fix"});
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr(std::string("not fixed: its fixes go with those of ") + locked));
        EXPECT_THAT(outcome.err, HasSubstr(" 1 fixed"));
        EXPECT_EQ(read("width.h"), brokenWidth);
        EXPECT_EQ(read("a.cu"), leansOnIt);
    }
}

TEST_F(Fixing, LeavesFilesOutsideTheProject) {
    write("../library/width.h", brokenWidth);
    write("../library/linked.cu", snippet::misspelledKernel);
    fs::create_symlink("../library/linked.cu", path("linked.cu"));
    write("a.cu", usesWidth);
    write("b.cu", snippet::misspelledKernel);
    lint({"--fix", "--unsafe-fixes", "-I", "../library"});
    EXPECT_EQ(read("../library/width.h"), brokenWidth);
    EXPECT_EQ(read("../library/linked.cu"), snippet::misspelledKernel);
    EXPECT_EQ(read("b.cu"), snippet::mendedKernel);
}

} // namespace
} // namespace cudalint::test
