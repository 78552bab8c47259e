#include "test/faults/fault_fixture.h"

#include <csignal>
#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

namespace cudalint::test {
namespace {

class Workers : public FaultFixture {
protected:
    void SetUp() override {
        FaultFixture::SetUp();
        write("endless.cu", endlessSource);
    }
};

TEST_F(Workers, OneThatIsKilledIsTriedAgainAndThenNamed) {
    // Callers hand down an ignored SIGCHLD, which hides how a child ended.
    WatchedRun run = start(Words{"env", "--ignore-signal=CHLD"} + lintCommand());
    const int first = run.worker();
    kill(first, SIGKILL);
    ASSERT_TRUE(eventually([&] { return run.worker() != first; }));
    kill(run.worker(), SIGKILL);
    expectFailure(run.finish(), "endless.cu", "ended abnormally (Killed)");
}

TEST_F(Workers, OneThatIsStoppedMeetsTheTimeLimit) {
    WatchedRun run = start(lintCommand() + Words{"--time-limit", "2"});
    kill(run.worker(), SIGSTOP);
    expectFailure(run.finish(), "endless.cu", "--time-limit");
}

TEST_F(Workers, EndWithTheRunAndLeaveNoTemporaryFolder) {
    WatchedRun run = start(lintCommand() + Words{"--no-cache"});
    run.worker();
    kill(run.process(), SIGKILL);
    EXPECT_EQ(run.finish().status, 128 + SIGKILL);
}

TEST_F(Workers, EndOnCtrlCWithOneMessage) {
    WatchedRun run = start(lintCommand() + Words{"--no-cache"});
    run.worker();
    kill(-run.process(), SIGINT);
    const Outcome outcome = run.finish();
    EXPECT_EQ(outcome.status, 128 + SIGINT);
    EXPECT_THAT(linesOf(outcome.err), ElementsAre(HasSubstr("interrupted")));
}

TEST_F(Workers, AnInterruptedRunResumesFromTheCache) {
    write("done.cu", snippet::commaShape + "//" + std::string(100000, '-') + "\n");
    WatchedRun run = start(lintCommand() + Words{"-j", "1"});
    // The larger file goes first. Asking a copy of the cache adds nothing to the cache itself.
    const auto isCached = [] {
        fs::remove_all(path("../copy"));
        std::error_code stillBeingWritten;
        fs::copy(sharedCache()[1], path("../copy"), stillBeingWritten);
        return lint({"done.cu", "--timings", "--cache-dir", "../copy"}).err.find("done.cu: from the cache") !=
               std::string::npos;
    };
    EXPECT_TRUE(eventually(isCached));
    kill(-run.process(), SIGINT);
    EXPECT_EQ(run.finish().status, 128 + SIGINT);
    fs::remove(path("endless.cu"));
    EXPECT_THAT(lint({"--timings"}).err, HasSubstr("done.cu: from the cache"));
}

TEST_F(Workers, ALongRunShowsItsProgressOnlyOnATerminal) {
    write("other.cu", endlessSource);
    const Words command = lintCommand() + Words{"-j", "1", "--time-limit", "1"};
    std::string line;
    for (const std::string &word : command) line += "'" + word + "' ";
    EXPECT_THAT(runProcess({"script", "-qc", line, "/dev/null"}, path("")).out, HasSubstr("] 1 of 2 files"));
    EXPECT_THAT(watch(command).err, Not(HasSubstr("1 of 2 files")));
}

/// A toolkit whose nvcc writes a temporary file and then waits for a child that never ends.
class HungNvcc : public FaultFixture {
protected:
    void SetUp() override {
        if (!fs::exists(foundToolkit().folder + "/include/cuda_runtime.h")) GTEST_SKIP() << "there is no CUDA toolkit";
        FaultFixture::SetUp();
        const std::string script = "#!/bin/sh\nmktemp >'" + path("../started") + "'\nsleep 1000 &\nwait\n";
        fs::permissions(write("../toolkit/bin/nvcc", script), fs::perms::owner_all);
        fs::create_directory_symlink(foundToolkit().folder + "/include", path("../toolkit/include"));
        write("a.cu", snippet::misspelledKernel);
        ASSERT_EQ(watch(withToolkit()).status, 1);
    }

    static Words withToolkit() { return Words{programPath(), "--cuda-path", "../toolkit"} + sharedCache(); }
};

TEST_F(HungNvcc, EndsAtTheTimeLimit) {
    const Outcome outcome = watch(withToolkit() + Words{"--fix", "--verify", "--time-limit", "3"});
    expectFailure(outcome, "a.cu", "nvcc: it took more than 3 s");
    EXPECT_EQ(read("a.cu"), snippet::misspelledKernel);
}

TEST_F(HungNvcc, EndsWithTheRun) {
    WatchedRun run = start(withToolkit() + Words{"--fix", "--verify"});
    ASSERT_TRUE(eventually([] { return fs::exists(path("../started")) && !read("../started").empty(); }));
    kill(run.process(), SIGKILL);
    EXPECT_EQ(run.finish().status, 128 + SIGKILL);
    EXPECT_EQ(read("a.cu"), snippet::misspelledKernel);
}

/// Many headers with one safe fix each, so that writing them takes a while.
class DuringFixes : public FaultFixture {
protected:
    static constexpr int headers = 60;

    void SetUp() override {
        FaultFixture::SetUp();
        std::string includes = snippet::clean;
        for (int header = 0; header < headers; ++header) {
            write(nameOf(header), textOf(header, ""));
            includes += "#include \"" + nameOf(header) + "\"\n";
        }
        write("a.cu", includes);
    }

    static std::string nameOf(int header) { return "shape" + std::to_string(header) + ".h"; }
    static std::string textOf(int header, const std::string &type) {
        return "inline dim3 shape" + std::to_string(header) + "() { return " + type + "(4, 2); }\n";
    }

    /// Fails the test for a header that is neither old nor new.
    static int fixedHeaders() {
        int fixed = 0;
        for (int header = 0; header < headers; ++header) {
            EXPECT_THAT(read(nameOf(header)), testing::AnyOf(textOf(header, ""), textOf(header, "dim3")));
            fixed += read(nameOf(header)) != textOf(header, "");
        }
        return fixed;
    }

    static Outcome signalAtFirstWrite(int signal) {
        pollfd writes{inotify_init1(IN_CLOEXEC), POLLIN, 0};
        EXPECT_GE(inotify_add_watch(writes.fd, path("").c_str(), IN_MODIFY), 0);
        WatchedRun run = start(lintCommand() + Words{"--fix"});
        EXPECT_TRUE(eventually([&] { return poll(&writes, 1, 1000) == 1; }));
        kill(-run.process(), signal);
        close(writes.fd);
        return run.finish();
    }
};

TEST_F(DuringFixes, CtrlCWaitsForTheLastFile) {
    signalAtFirstWrite(SIGINT);
    EXPECT_EQ(fixedHeaders(), headers);
    EXPECT_THAT(namesInProject(), testing::SizeIs(headers + 1));
}

TEST_F(DuringFixes, AKillLeavesEachFileWholeAndTheNextRunFinishes) {
    signalAtFirstWrite(SIGKILL);
    RecordProperty("fixed", fixedHeaders());
    EXPECT_EQ(lint({"--fix"}).status, 0);
    EXPECT_EQ(fixedHeaders(), headers);
}

TEST_F(DuringFixes, ASecondRunDoesNoHarm) {
    WatchedRun first = start(lintCommand() + Words{"--fix"});
    WatchedRun second = start(lintCommand() + Words{"--fix"});
    for (const Outcome &outcome : {first.finish(), second.finish()}) EXPECT_LE(outcome.status, 1) << outcome;
    EXPECT_EQ(fixedHeaders(), headers);
    EXPECT_THAT(namesInProject(), testing::SizeIs(headers + 1));
}

} // namespace
} // namespace cudalint::test
