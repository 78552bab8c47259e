#include "test/program_fixture.h"

namespace cudalint::test {
namespace {

/// A fault in a device function that several kernels call.
class DeviceHelper : public ProgramFixture {
protected:
    static inline const std::string helper = "__device__ void wait() { __syncthreads(); }";

    /// One line, with its launch.
    static std::string kernel(const std::string &name, const std::string &call, const std::string &comment = "") {
        return "__global__ void " + name + "(int *x) { " + call + " x[threadIdx.x] = 1; } void start_" + name +
               "(int *x) { " + name + "<<<1, 64>>>(x); }" + comment + "\n";
    }
    static std::string faulty(const std::string &name, const std::string &comment = "") {
        return kernel(name, "if (threadIdx.x < 7) wait();", comment);
    }
};

TEST_F(DeviceHelper, IsReportedAtEachKernelThatIsToBlame) {
    write("a.cu", helper + "\n" + faulty("one") + kernel("sound", "wait();") + faulty("two"));
    const LintReport found = report();
    EXPECT_THAT(placesOf(found), ElementsAre("a.cu:2 divergent-barrier", "a.cu:4 divergent-barrier"));
    for (const ReportedFinding &finding : found.findings)
        EXPECT_THAT(finding.notes, testing::Contains(ReportedNote{"a.cu", 1, 26, "it happens here, in 'wait'"}));
}

TEST_F(DeviceHelper, IsReportedOnceIfItIsTheHelpersOwn) {
    write("a.cu", "__device__ void wait() { if (threadIdx.x < 7) __syncthreads(); }\n" + kernel("one", "wait();") +
                      kernel("two", "wait();"));
    EXPECT_THAT(findings(), ElementsAre("a.cu:1 divergent-barrier"));
}

TEST_F(DeviceHelper, IsHiddenForOneKernelByACommentAtTheCall) {
    write("a.cu", helper + "\n" + faulty("one", " // NOLINT(divergent-barrier)") + faulty("two"));
    EXPECT_THAT(findings(), ElementsAre("a.cu:3 divergent-barrier"));
}

TEST_F(DeviceHelper, IsHiddenForAllByACommentInTheHelper) {
    write("wait.cuh", helper + " // NOLINT(divergent-barrier)\n");
    write("a.cu", "#include \"wait.cuh\"\n" + faulty("one") + faulty("two"));
    const Outcome outcome = lint({"--list-stale"});
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_THAT(outcome.err, HasSubstr("2 findings"));
}

/// Release 0.1.0 wrote that baseline for the kernels 'one' and 'two'.
TEST_F(DeviceHelper, IsHiddenForAllByAnEntryForTheHelperUntilTheBaselineIsRewritten) {
    const Words reading = {"--baseline", "known.json"};
    write("known.json", contentsOf(sourceFolder() / "test/cli/frozen/baseline-1-helper.json"));
    const std::string known = helper + "\n" + faulty("one") + faulty("two");
    write("a.cu", known + faulty("added"));
    const Outcome outcome = lint(reading + Words{"--list-stale"});
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_THAT(outcome.err, HasSubstr("the baseline hides 3 findings"));

    write("a.cu", known);
    EXPECT_THAT(lint({"--write-baseline", "known.json"}).err, HasSubstr("wrote a baseline of 2 findings"));
    write("a.cu", known + faulty("added"));
    EXPECT_THAT(findings(reading), ElementsAre("a.cu:4 divergent-barrier"));
}

} // namespace
} // namespace cudalint::test
