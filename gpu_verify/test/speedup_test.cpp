#include "stand_in_machine.h"

#include "proof/timer.h"

namespace gpu_verify {
namespace {

using Calls = std::vector<std::string>;

class PerformanceCase : public StandInMachine {
protected:
    /// A line of a program that logs the word, for takeCalls("gpu").
    std::string log(const std::string &word) const { return "echo " + word + " >> '" + path("bin/gpu.calls") + "'\n"; }
};

TEST_F(PerformanceCase, PassesFromTheLeastRatioOn) {
    addPair("a/x", "slower", "takes 1200; seq 5000 >&2", "takes 1000");
    const Outcome outcome = verify();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(contains(outcome.out, "passed  a/x: 1.200 ms before, 1.000 ms after, ratio 1.20\n"));
    addPair("a/x", "slower", "takes 1199", "takes 1000");
    EXPECT_TRUE(failsWith("x.bad.cu states slower, but the fixed program is not 1.2 times faster: "
                          "1.199 ms before, 1.000 ms after, ratio 1.19\n"));
}

TEST_F(PerformanceCase, TakesTheBestTimeOfEachProgram) {
    addPair("a/x", "slower", "echo >> runs; case $(wc -l < runs) in 2) takes 3000;; *) takes 9000;; esac",
            "echo >> fixed; case $(wc -l < fixed) in 4) takes 1000;; *) takes 8000;; esac");
    EXPECT_TRUE(contains(verify().out, "3.000 ms before, 1.000 ms after, ratio 3.00"));
}

TEST_F(PerformanceCase, DemandsTwoSoundPrograms) {
    addPair("a/x", "slower", "takes 9; exit 3", "takes 1");
    EXPECT_TRUE(failsWith("x.bad.cu exited with status 3 under the timer"));
    addPair("a/x", "slower", "takes 9", "takes 1; case $0 in *timed-correct) exit 4;; esac");
    EXPECT_TRUE(failsWith("x.fixed.cu exited with status 4 under the timer"));
    addPair("a/x", "slower", "takes 9", "takes 1; fault memcheck");
    EXPECT_TRUE(failsWith("x.fixed.cu is not clean under memcheck"));
    addPair("a/x", "slower", "# rejects-link", "takes 1");
    EXPECT_TRUE(failsWith("x.bad.cu does not build"));
    for (const char *fixed : {"", "takes 0", "takes long"}) {
        addPair("a/x", "slower", "takes 9", fixed);
        EXPECT_TRUE(failsWith("x.fixed.cu gave no time"));
    }
}

TEST_F(PerformanceCase, BuildsOnlyTheTimedProgramsWithTheTimer) {
    addPair("a/x", "slower", "// nvcc: -lcublas");
    EXPECT_TRUE(contains(verify({"--compile-only"}).out, "not run a/x: builds as expected"));
    const Calls calls = takeCalls("nvcc");
    ASSERT_EQ(calls.size(), 3U);
    for (const int timed : {0, 1}) EXPECT_TRUE(contains(calls[timed], "_timer.cpp -O2 -Xlinker --wrap=main -lcublas"));
    EXPECT_TRUE(calls[2].ends_with("/correct ./x.fixed.cu -lcublas"));
}

TEST_F(PerformanceCase, AlternatesAndHasTheGpuToItself) {
    for (const std::string name : {"a", "b", "c", "d"}) {
        addLookAlike(name + "/other", log("other"));
        addPair(name + "/x", "slower", log(name + "-before") + "takes 2",
                "case $0 in *timed-correct) " + log(name + "-after") + ";; *) " + log("other") + ";; esac; takes 1");
    }
    EXPECT_EQ(verify({"-j", "8"}).status, 0);
    std::string order;
    for (const std::string &word : takeCalls("gpu")) order += word + " ";
    for (const char *name : {"a", "b", "c", "d"}) {
        std::string turns;
        for (int round = 0; round < 3; ++round) turns.append(name).append("-before ").append(name).append("-after ");
        EXPECT_TRUE(contains(order, turns));
    }
}

TEST_F(PerformanceCase, KeepsItsTimesInTheResultAndTheTable) {
    addPair("a/x", "slower", "takes 12500", "takes 5000");
    verify({"--json", path("result.json")});
    EXPECT_TRUE(contains(readFile(path("result.json")), R"("before_us":12500,"after_us":5000})"));
    addPair("a/y", "slower", "takes 50", "takes 100");
    EXPECT_TRUE(failsWith("1 unchanged", {"--changed-since", path("result.json"), "--markdown", path("table.md")}));
    EXPECT_TRUE(contains(readFile(path("table.md")), R"(|

| Case | Before | After | Ratio |
|---|--:|--:|--:|
| `a/x` | 12.500 ms | 5.000 ms | 2.50 |
| `a/y` | 0.050 ms | 0.100 ms | 0.50 |

)"));
}

TEST(Timer, IsReadAmongTheOutputOfTheProgram) {
    EXPECT_EQ(readTimerOutput("sum 7\ngpu_verify: best time in microseconds: 42\nbye\n").value().count(), 42);
    EXPECT_FALSE(readTimerOutput("42\n").has_value());
}

} // namespace
} // namespace gpu_verify
