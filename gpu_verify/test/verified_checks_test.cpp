#include "stand_in_machine.h"

#include "system/process.h"

namespace gpu_verify {
namespace {

class VerifiedChecks : public StandInMachine {
protected:
    VerifiedChecks() {
        addPair("a/x", "wrong-result", "exit 1");
        addLookAlike("a/x");
        addFile("a/Shared.h", "1");
        addFile("a/detail/inner.cuh", "2");
        addFile("a-b/host.bad.cpp", "// shows: compile-error\n# rejects-compile");
        addFile("a-b/host.fixed.cu", "");
        addFile("a-b/host.v2.ok.cpp", "");
        addFile("no-cases/only.h", "");
        addFile("README.md", "");
    }

    void record() const { verify({"--json", path("result.json")}); }

    std::string verified() const {
        writeFile(path("print.cmake"), "include([[" VERIFIED_CHECKS_MODULE "]])\ngpu_verified_checks([=[" +
                                           corpus().string() + "]=] result.json checks)\nmessage(\"${checks}\")\n");
        const ProcessResult cmake = runProcess({CMAKE_PROGRAM, "-P", "print.cmake"}, path(""), std::chrono::minutes(5));
        EXPECT_TRUE(cmake.succeeded());
        return cmake.tail;
    }
};

TEST_F(VerifiedChecks, AgreeWithTheProgram) {
    // Lengths on both sides of where SHA-256's padding needs another block.
    for (const int length : {55, 56, 63, 64, 65, 120})
        addFile("a/" + std::to_string(length) + ".hpp", std::string(length, '\xe9'));
    record();
    EXPECT_EQ(verified(), "a;a-b\n");
}

TEST_F(VerifiedChecks, IncludeACheckWithATimedCase) {
    addPair("c/x", "slower", "takes 2000", "takes 1000");
    record();
    EXPECT_EQ(verified(), "a;a-b;c\n");
}

TEST_F(VerifiedChecks, AreNoneWithoutAResultFromAGpu) {
    EXPECT_EQ(verified(), "\n");
    removeTool("nvidia-smi");
    record();
    EXPECT_EQ(verified(), "\n");
}

TEST_F(VerifiedChecks, LeaveOutACheckWithAFailedCase) {
    addLookAlike("a/y", "echo '[;\"'; exit 1");
    record();
    EXPECT_EQ(verified(), "a-b\n");
}

TEST_F(VerifiedChecks, LeaveOutACheckThatChanged) {
    for (const char *file :
         {"a/x.fixed.cu", "a/x.ok.cu", "a/detail/inner.cuh", "a/new.h", "a/new.ok.cu", "a/orphan.fixed.cu"}) {
        record();
        ASSERT_EQ(verified(), "a;a-b\n") << file;
        addFile(file, "true");
        EXPECT_EQ(verified(), "a-b\n") << file;
    }
}

TEST_F(VerifiedChecks, CoverEveryFileOfAFolderCase) {
    addFile("a/x.bad/main.cu", "// shows: wrong-result\nexit 1");
    addFile("a/x.fixed/main.cu", "");
    addFile("a/y.ok/main.cpp", "");
    addFile("a/y.ok/.main.cpp.swp", "");
    for (const char *file : {"a/x.bad/own.cuh", "a/x.fixed/main.cu", "a/x.fixed/data/table.txt", "a/y.ok/more.c",
                             "a/y.ok/z.ok.cu", "a/Shared.h", "a/new.ok/main.cu"}) {
        record();
        ASSERT_EQ(verified(), "a;a-b\n") << file;
        addFile(file, "true");
        EXPECT_EQ(verified(), "a-b\n") << file;
    }
}

TEST_F(VerifiedChecks, SurviveARemovedCaseAndUnrelatedFiles) {
    record();
    std::filesystem::remove(corpus() / "a/x.ok.cu");
    addFile("a/notes.md", "");
    addFile("a/.hidden.h", "");
    EXPECT_EQ(verified(), "a;a-b\n");
    EXPECT_TRUE(contains(verify({"--changed-since", path("result.json")}).out, "3 unchanged"));
}

} // namespace
} // namespace gpu_verify
