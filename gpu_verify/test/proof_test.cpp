#include "stand_in_machine.h"

namespace gpu_verify {
namespace {

using Proof = StandInMachine;
using Calls = std::vector<std::string>;

constexpr const char *crash = "kill -SEGV $$";
constexpr const char *hang = "sleep 1000";

TEST_F(Proof, PassesEachSymptomWithItsCure) {
    addPair("a/compile", "compile-error", "# rejects-compile");
    addPair("a/link", "link-error", "# rejects-link");
    addPair("a/result", "wrong-result", "exit 3");
    addPair("a/crash", "crash", crash);
    addPair("a/silent", "missing-output", "echo a; echo a long complaint >&2", "echo a; echo b");
    addPair("a/tidy", "same-output", "echo a; echo a complaint >&2", "echo a");
    for (const std::string tool : {"memcheck", "leakcheck", "racecheck", "initcheck", "synccheck"})
        addPair("b/" + tool, tool, "fault " + tool + "; exit 1");
    addLookAlike("b/memcheck");
    const Outcome outcome = verify({"-j", "12"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(contains(outcome.out,
                         "check       pairs look-alikes      passed      failed     not run     skipped\n"
                         "a               6           0           6           0           0           0\n"
                         "b               5           1           6           0           0           0\n"));
    EXPECT_TRUE(outcome.out.ends_with(
        "12 passed, 0 failed, 0 not run, 0 skipped (Stand-in H100, driver 580.1, CUDA 13.0.88)\n"));
}

TEST_F(Proof, FailsAFixThatCuresNothing) {
    addPair("a/x", "wrong-result", "exit 1", "echo sum is 7; exit 1");
    EXPECT_TRUE(failsWith("x.fixed.cu exited with status 1\n      | sum is 7\n"));
    addPair("a/x", "compile-error", "# rejects-compile", "# rejects-compile");
    EXPECT_TRUE(failsWith("x.fixed.cu does not build"));
    addPair("a/x", "link-error", "# rejects-link", "# rejects-link");
    EXPECT_TRUE(failsWith("x.fixed.cu does not build"));
    for (const std::string tool : {"memcheck", "leakcheck", "racecheck", "initcheck", "synccheck"}) {
        addPair("a/x", tool, "fault " + tool, "fault " + tool);
        EXPECT_TRUE(failsWith("x.fixed.cu is not clean under " + tool));
    }
}

TEST_F(Proof, FailsAFixThatBringsAMemoryError) {
    for (const std::string shows : {"wrong-result", "racecheck", "leakcheck"}) {
        addPair("a/x", shows, "fault " + shows + "; exit 1", "fault memcheck");
        EXPECT_TRUE(failsWith("x.fixed.cu is not clean under"));
    }
}

TEST_F(Proof, FailsAFixThatIsWrongOnlyUnderTheSanitizer) {
    addPair("a/x", "wrong-result", "exit 1", "test -z \"$UNDER\"");
    EXPECT_TRUE(failsWith("x.fixed.cu exited with status 1 under memcheck"));
}

TEST_F(Proof, FailsAFaultyProgramThatPasses) {
    for (const std::string shows : {"compile-error", "link-error", "wrong-result", "crash", "missing-output",
                                    "memcheck", "leakcheck", "racecheck", "initcheck", "synccheck"}) {
        addPair("a/x", shows, "");
        EXPECT_TRUE(failsWith("x.bad.cu states " + shows + ", but "));
    }
}

TEST_F(Proof, FailsAFaultThatShowsInAnotherWay) {
    addPair("a/x", "link-error", "# rejects-compile");
    EXPECT_TRUE(failsWith("states link-error, but does not compile"));
    addPair("a/x", "compile-error", "# rejects-link");
    EXPECT_TRUE(failsWith("states compile-error, but nvcc exited with status 0"));
    addPair("a/x", "wrong-result", "# rejects-compile");
    EXPECT_TRUE(failsWith("x.bad.cu does not build"));
    addPair("a/x", "crash", "exit 1");
    EXPECT_TRUE(failsWith("states crash, but exited with status 1"));
    addPair("a/x", "memcheck", "exit 1");
    EXPECT_TRUE(failsWith("found no such error"));
    addPair("a/x", "leakcheck", "fault memcheck");
    EXPECT_TRUE(failsWith("found no such error"));
}

TEST_F(Proof, FailsACleanUpThatChangesBehaviour) {
    addPair("a/x", "same-output", "echo a; seq 5000", "echo b; seq 5000");
    EXPECT_TRUE(failsWith("does not print what the fixed program prints"));
    addPair("a/x", "same-output", "exit 1");
    EXPECT_TRUE(failsWith("states same-output, but exited with status 1"));
}

TEST_F(Proof, FailsACrashThatWasNotStated) {
    addPair("a/x", "crash", crash, crash);
    EXPECT_TRUE(failsWith("x.fixed.cu crashed with signal 11"));
    for (const std::string shows : {"wrong-result", "missing-output", "same-output", "memcheck"}) {
        addPair("a/x", shows, std::string("fault memcheck; ") + crash, "echo a");
        EXPECT_TRUE(failsWith("states " + shows + ", but crashed"));
    }
}

TEST_F(Proof, TakesNoCrashOfTheCompilerForACompileError) {
    addPair("a/x", "compile-error", "# crashes-nvcc");
    EXPECT_TRUE(failsWith("but nvcc crashed with signal 11"));
    addPair("a/x", "compile-error", "# kills-a-stage");
    EXPECT_TRUE(failsWith("but nvcc exited with status 137"));
}

TEST_F(Proof, FailsATimeOut) {
    addPair("a/fixed", "wrong-result", "exit 1", hang);
    addLookAlike("a/similar", hang);
    // The kill at the limit must not pass for any of these.
    for (const std::string shows : {"wrong-result", "crash", "missing-output", "memcheck"})
        addPair("a/" + shows, shows, std::string("fault memcheck; ") + hang, "echo a");
    const Outcome outcome = verify({"--timeout", "1", "-j", "6"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(contains(outcome.out, "fixed.fixed.cu timed out"));
    EXPECT_TRUE(contains(outcome.out, "0 passed, 6 failed"));
}

TEST_F(Proof, FailsWhenTheSanitizerGivesNoSummary) {
    installTool("compute-sanitizer", "exit 0");
    addLookAlike("a/x");
    EXPECT_TRUE(failsWith("x.ok.cu got no summary under memcheck"));
}

TEST_F(Proof, AProgramWithoutCudaCallsIsClean) {
    addLookAlike("a/x", "# no-cuda-call");
    EXPECT_EQ(verify().status, 0);
}

TEST_F(Proof, HoldsALookAlikeWithMainToTheDemandsOfAFix) {
    addLookAlike("a/x", "exit 1");
    EXPECT_TRUE(failsWith("x.ok.cu exited with status 1"));
    addLookAlike("a/x", "fault memcheck");
    EXPECT_TRUE(failsWith("x.ok.cu is not clean under memcheck"));
}

TEST_F(Proof, OnlyCompilesALookAlikeWithoutMain) {
    addFile("a/x.ok.cu", "// main() rejects-link\n/* int main() */ puts(\"\\\" main()\"); domain();\nexit 1");
    EXPECT_TRUE(contains(verify().out, "1 passed"));
    addFile("a/x.ok.cu", "rejects-compile");
    EXPECT_TRUE(failsWith("x.ok.cu does not build"));
    addFile("a/x.ok.cu", "char c = '\"'; int n = 1'000; int main\n() { rejects-link }");
    EXPECT_TRUE(failsWith("undefined reference"));
}

TEST_F(Proof, MakesOnlyTheSanitizerRunsThatAreNeeded) {
    const auto callsFor = [&](const std::string &shows) {
        addPair("a/x", shows, "fault " + shows + "; exit 1");
        verify();
        return takeCalls("compute-sanitizer");
    };
    EXPECT_EQ(callsFor("wrong-result"), Calls{"memcheck correct"});
    EXPECT_EQ(callsFor("memcheck"), (Calls{"memcheck faulty", "memcheck correct"}));
    EXPECT_EQ(callsFor("leakcheck"), (Calls{"leakcheck faulty", "leakcheck correct"}));
    EXPECT_EQ(callsFor("racecheck"), (Calls{"racecheck faulty", "memcheck correct", "racecheck correct"}));
}

TEST_F(Proof, PairsAHostFileWithAFixedCudaFile) {
    addFile("a/x.bad.cpp", "// shows: compile-error\r\n# rejects-compile\r\n");
    addFile("a/x.fixed.cu", "");
    EXPECT_TRUE(contains(verify().out, "passed  a/x\n"));
}

} // namespace
} // namespace gpu_verify
