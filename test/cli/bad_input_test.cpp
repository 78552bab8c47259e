#include "test/program_fixture.h"
#include "test/snippets.h"

#include <unistd.h>

namespace cudalint::test {
namespace {

class BadInput : public ProgramFixture {
protected:
    static void expectRefusal(const Outcome &outcome, const std::string &cause) {
        EXPECT_EQ(outcome.status, 2) << outcome;
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(linesOf(outcome.err), ElementsAre(HasSubstr(cause)));
    }

    /// One line names the file and the cause, and the file beside it is still linted.
    static void expectOnlyThisFails(const std::string &name, const std::string &cause, Words command = lintCommand()) {
        write("other.cu", snippet::commaShape);
        const Outcome outcome = runProcess(std::move(command) + Words{"--format", "json", name, "other.cu"}, path(""));
        EXPECT_EQ(outcome.status, 2) << outcome;
        EXPECT_THAT(linesOf(outcome.err), testing::Contains(AllOf(HasSubstr(name), HasSubstr(cause))).Times(1));
        EXPECT_THAT(reportOf(outcome).statusByFile, ElementsAre(Pair(name, "failed"), Pair("other.cu", "complete")));
        EXPECT_THAT(placesOf(reportOf(outcome)), ElementsAre("other.cu:1 comma-dim3"));
    }

    /// Its macros take 2^60 steps to expand to nothing.
    static void writeEndlessFile() {
        std::ostringstream text;
        text << "#define M0\n";
        for (int level = 1; level <= 60; ++level)
            text << "#define M" << level << " M" << level - 1 << " M" << level - 1 << "\n";
        write("endless.cu", text.str() + "M60\n");
    }

    /// So that the limits of a test need leave room only for a small file.
    static void cachePrelude() { ASSERT_EQ(lint({write("first.cu", snippet::clean)}).status, 0); }
};

TEST_F(BadInput, MissingPath) { expectOnlyThisFails("absent.cu", "no such file"); }

TEST_F(BadInput, BinaryFile) {
    write("binary.cu", std::string("\177ELF\2\1\1\0\0\0\0\0\0\0\0\0\3\0", 18));
    expectOnlyThisFails("binary.cu", "not source text");
}

TEST_F(BadInput, Utf16File) {
    write("notepad.cu", std::string("\xFF\xFEi\0n\0t\0 \0x\0;\0", 14));
    expectOnlyThisFails("notepad.cu", "UTF-16");
}

TEST_F(BadInput, UnreadableFile) {
    fs::permissions(write("locked.cu", snippet::clean), fs::perms::none);
    // Root reads anything, unless it gives up that right.
    const Words asAnyone = geteuid() == 0 ? Words{"setpriv", "--bounding-set=-dac_override,-dac_read_search"} : Words{};
    if (runProcess(asAnyone + Words{"test", "!", "-r", path("locked.cu")}).status != 0)
        GTEST_SKIP() << "this user can read any file";
    expectOnlyThisFails("locked.cu", "ermission denied", asAnyone + lintCommand());
}

TEST_F(BadInput, NoCudaFiles) {
    write("notes.txt", "");
    expectRefusal(lint(), "no CUDA files");
}

TEST_F(BadInput, WrongOptions) {
    write("a.cu", snippet::clean);
    expectRefusal(lint({"--frobnicate"}), "--frobnicate");
    expectRefusal(lint({"--format", "yaml"}), "yaml");
    expectRefusal(lint({"--fail-on", "sometimes"}), "sometimes");
    expectRefusal(lint({"-j", "many"}), "many");
    expectRefusal(lint({"--arch", "pentium"}), "pentium");
    expectRefusal(lint({"--unsafe-fixes"}), "--fix");
    expectRefusal(lint({"--verify"}), "--fix");
    expectRefusal(lint({"--", "--frobnicate"}), "--frobnicate");
    expectRefusal(lint({"-o", "absent/report.txt"}), "absent/report.txt");
    expectRefusal(run(sharedCache() + Words{"--cuda-path", "absent"}), "absent");
    expectRefusal(lint({"--cuda-path", "."}), "--no-toolkit takes no --cuda-path");
}

TEST_F(BadInput, UnknownCheck) {
    write("a.cu", snippet::clean);
    expectRefusal(lint({"--select", "coma-dim3"}), "did you mean 'comma-dim3'");
    expectRefusal(lint({"--ignore", "zzz"}), "unknown check 'zzz'");
    expectRefusal(run({"explain", "zzz"}), "unknown check 'zzz'");
}

TEST_F(BadInput, BrokenDatabase) {
    write("a.cu", snippet::clean);
    write("compile_commands.json", "[{");
    expectRefusal(lint(), "compile_commands.json");
}

TEST_F(BadInput, FileThatTakesTooLong) {
    cachePrelude();
    writeEndlessFile();
    expectOnlyThisFails("endless.cu", "--time-limit", lintCommand() + Words{"--time-limit", "4"});
}

TEST_F(BadInput, KilledWorker) {
    cachePrelude();
    writeEndlessFile();
    // The kernel kills a process that uses up its processor time.
    expectOnlyThisFails("endless.cu", "ended abnormally", Words{"prlimit", "--cpu=2"} + lintCommand());
}

} // namespace
} // namespace cudalint::test
