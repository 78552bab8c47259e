#include "stand_in_machine.h"

#include "corpus/case.h"
#include "system/process.h"

namespace gpu_verify {
namespace {

class FolderCase : public StandInMachine {
protected:
    /// The fault is in a file that comes after main.cu.
    void addFolders(const std::string &shows, const std::string &faulty, const std::string &fixed = "") const {
        addFile("a/x.bad/main.cu", "// shows: " + shows + "\n");
        addFile("a/x.bad/work.cu", faulty + "\n");
        addFile("a/x.fixed/main.cu", "");
        addFile("a/x.fixed/work.cu", fixed + "\n");
    }

    testing::AssertionResult isMalformed(const std::string &message) const {
        const Outcome outcome = verify();
        EXPECT_EQ(outcome.status, 2);
        return contains(outcome.errors, message);
    }
};

TEST_F(FolderCase, LinksTheSourcesDirectlyInItWithTheFlagsOfItsMainFile) {
    for (const char *file : {"z.cu", "b.c", "a.cpp", "own.cuh", "inner/part.cu", ".hidden.cu", "main.cpp"})
        addFile(std::string("a/x.ok/") + file, std::string("// nvcc: -D") + file + "=1\n");
    EXPECT_TRUE(contains(verify().out, "passed  a/x.ok\n"));
    const std::vector<std::string> calls = takeCalls("nvcc");
    ASSERT_EQ(calls.size(), 1U);
    EXPECT_TRUE(calls[0].ends_with("/correct ./a.cpp ./b.c ./main.cpp ./z.cu -Dmain.cpp=1")) << calls[0];
    addFile("a/x.ok/b.c", "exit 1\n");
    EXPECT_TRUE(failsWith("x.ok exited with status 1"));
}

TEST_F(FolderCase, MustShowItsFaultAndItsCure) {
    addFolders("wrong-result", "exit 1");
    EXPECT_TRUE(contains(verify().out, "passed  a/x.bad\n"));
    addFolders("wrong-result", "");
    EXPECT_TRUE(failsWith("x.bad states wrong-result, but exited with status 0"));
    addFolders("memcheck", "fault memcheck", "fault memcheck");
    EXPECT_TRUE(failsWith("x.fixed is not clean under memcheck"));
}

TEST_F(FolderCase, TellsACompileErrorInAnyFileFromALinkError) {
    addFolders("compile-error", "# rejects-compile");
    addFile("a/x.bad/zero.c", "");
    EXPECT_EQ(verify().status, 0);
    addFolders("compile-error", "# rejects-link");
    EXPECT_TRUE(failsWith("x.bad states compile-error, but nvcc exited with status 0"));
    addFolders("link-error", "# rejects-link");
    EXPECT_EQ(verify().status, 0);
    addFolders("link-error", "# rejects-compile");
    EXPECT_TRUE(failsWith("x.bad states link-error, but does not compile"));
}

TEST_F(FolderCase, LendsItsFlagsToItsFixedTwin) {
    addFolders("wrong-result\n// nvcc: -rdc=true", "exit 1");
    verify();
    EXPECT_TRUE(takeCalls("nvcc").at(1).ends_with("/correct ./main.cu ./work.cu -rdc=true"));
}

TEST_F(FolderCase, IsSelectedWithOrWithoutItsEnding) {
    addFolders("wrong-result", "exit 1");
    addPair("a/x", "wrong-result", "exit 1");
    EXPECT_TRUE(contains(verify({"--select", "a/x.bad"}).out, "\n1 passed"));
    EXPECT_TRUE(contains(verify({"--select", "a/x"}).out, "\n2 passed"));
}

TEST_F(FolderCase, HasTheHashOfAllItsFilesAndTheSharedHeaders) {
    addFolders("wrong-result", "exit 1");
    addFile("a/x.bad/inner/table.txt", "1");
    addFile("a/shared.h", "2");
    const char *recipe = "sha256sum x.bad/inner/table.txt x.bad/*.cu x.fixed/*.cu shared.h | sha256sum";
    EXPECT_EQ(findCases(corpus()).at(0).hash + "  -\n",
              runProcess({"/bin/sh", "-c", recipe}, corpus() / "a", std::chrono::minutes(5)).tail);
}

TEST_F(FolderCase, KeepsItsHeadersOutOfTheHashOfOtherCases) {
    addLookAlike("a/before");
    const std::string alone = findCases(corpus()).at(0).hash;
    addFolders("wrong-result", "exit 1");
    addFile("a/x.bad/own.cuh", "");
    EXPECT_EQ(findCases(corpus()).at(0).hash, alone);
}

TEST_F(FolderCase, IsRefusedIfMalformed) {
    addFile("a/x.fixed/work.cu", "");
    EXPECT_TRUE(isMalformed("a/x.fixed: needs either a main.cu or a main.cpp"));
    addFile("a/x.fixed/main.cu", "");
    EXPECT_TRUE(isMalformed("a/x.fixed: no faulty twin x.bad/"));
    addFile("a/x.bad/main.cpp", "");
    addFile("a/x.bad/first.cu", "// shows: crash\n");
    EXPECT_TRUE(isMalformed("a/x.bad: the first line of its main file is not '// shows: HOW'"));
    std::filesystem::remove_all(corpus() / "a/x.fixed");
    EXPECT_TRUE(isMalformed("a/x.bad: no fixed twin x.fixed/"));
    addFile("a/x.bad/main.cu", "");
    EXPECT_TRUE(isMalformed("a/x.bad: needs either a main.cu or a main.cpp"));
    addFile("a/both.ok/main.cu", "");
    addLookAlike("a/both");
    EXPECT_TRUE(isMalformed("a/both.ok: both.ok.cu has the same name"));
}

} // namespace
} // namespace gpu_verify
