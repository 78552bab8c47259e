#include "stand_in_machine.h"

namespace gpu_verify {
namespace {

class Tools : public StandInMachine {
protected:
    Tools() { addPair("a/x", "wrong-result", "exit 1"); }

    testing::AssertionResult isNotRun(const std::string &why, const std::vector<std::string> &arguments = {}) const {
        const Outcome outcome = verify(arguments);
        EXPECT_EQ(outcome.status, 0);
        EXPECT_TRUE(contains(outcome.out, "0 passed, 0 failed, 1 not run"));
        EXPECT_TRUE(takeCalls("compute-sanitizer").empty());
        return contains(outcome.out, "not run a/x: builds as expected; " + why);
    }
};

TEST_F(Tools, WithoutAGpuCasesAreNotRun) {
    installTool("nvidia-smi", "echo No devices were found; exit 6");
    EXPECT_TRUE(isNotRun("no GPU"));
    removeTool("nvidia-smi");
    EXPECT_TRUE(isNotRun("no GPU"));
}

TEST_F(Tools, HiddenCardsAreNoGpu) {
    for (const char *devices : {"", "-1"}) {
        environment.visibleDevices = devices;
        EXPECT_TRUE(isNotRun("no GPU"));
    }
}

TEST_F(Tools, AsksAboutTheFirstVisibleCard) {
    environment.visibleDevices = "2,0";
    verify();
    EXPECT_TRUE(contains(takeCalls("nvidia-smi").at(0), "--id=2 "));
}

TEST_F(Tools, WithoutTheSanitizerCasesAreNotRun) {
    removeTool("compute-sanitizer");
    EXPECT_TRUE(isNotRun("no compute-sanitizer"));
}

TEST_F(Tools, CompileOnlyRunsNothingButStillFailsABadBuild) {
    EXPECT_TRUE(isNotRun("--compile-only", {"--compile-only"}));
    addPair("a/x", "compile-error", "");
    EXPECT_TRUE(failsWith("states compile-error", {"--compile-only"}));
}

TEST_F(Tools, WithoutNvccCasesAreSkipped) {
    removeTool("nvcc");
    const Outcome outcome = verify();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(contains(outcome.out, "skipped a/x: no nvcc"));
    EXPECT_TRUE(contains(outcome.out, "0 passed, 0 failed, 0 not run, 1 skipped"));
}

TEST_F(Tools, UsesTheGivenNvcc) {
    environment.toolFolders.clear();
    EXPECT_TRUE(isNotRun("no GPU", {"--nvcc", path("bin/nvcc")}));
}

TEST_F(Tools, RefusesAnNvccThatIsBroken) {
    installTool("nvcc", "exit 1");
    const Outcome outcome = verify();
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(contains(outcome.errors, "gave no version"));
}

TEST_F(Tools, BuildsForTheCardUnlessToldOtherwise) {
    verify();
    EXPECT_TRUE(contains(takeCalls("nvcc").at(0), "-lineinfo -arch=sm_90 "));
    verify({"--arch", "sm_80"});
    EXPECT_TRUE(contains(takeCalls("nvcc").at(0), "-arch=sm_80 "));
    addPair("a/x", "wrong-result", "// nvcc: -arch=compute_75\nexit 1");
    verify();
    EXPECT_FALSE(contains(takeCalls("nvcc").at(0), "sm_90"));
}

TEST_F(Tools, PassesFlagsAsWrittenToBothPrograms) {
    addPair("a/x", "wrong-result", "// nvcc:  -DA=$HOME;*\t-rdc=true\n// nvcc: -lcublas\nexit 1");
    verify();
    const std::vector<std::string> calls = takeCalls("nvcc");
    ASSERT_EQ(calls.size(), 2U);
    for (const std::string &call : calls) EXPECT_TRUE(call.ends_with(".cu -DA=$HOME;* -rdc=true -lcublas")) << call;
}

} // namespace
} // namespace gpu_verify
