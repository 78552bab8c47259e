#include "test/faults/fault_fixture.h"

namespace cudalint::test {
namespace {

class EndlessInput : public FaultFixture {
protected:
    static void expectCompileError(const std::string &source, const std::string &message) {
        write("a.cu", source);
        const Outcome outcome = watch(lintCommand());
        EXPECT_EQ(outcome.status, 1) << outcome;
        EXPECT_THAT(linesOf(outcome.out), Contains(AllOf(HasSubstr(message), HasSubstr("[compile-error]"))).Times(1));
        EXPECT_THAT(outcome.err, HasSubstr("analysed only in part"));
    }
};

TEST_F(EndlessInput, MacroMeetsTheTimeLimit) {
    write("a.cu", endlessSource);
    expectFailure(watch(lintCommand() + Words{"--time-limit", "1"}), "a.cu", "more than 1 s; raise --time-limit");
}

TEST_F(EndlessInput, MacroMeetsTheMemoryLimit) {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "there is no memory limit under AddressSanitizer";
#endif
    write("a.cu", doublingMacros('"' + std::string(50000, 'x') + "\",") + "const char *all[] = {M60};\n");
    expectFailure(watch(lintCommand() + Words{"--memory-limit", "200"}), "a.cu", "200 MB; raise --memory-limit");
}

TEST_F(EndlessInput, Template) {
    expectCompileError("template <int N> __device__ int next() { return next<N + 1>() + next<N + 2>(); }\n"
                       "__global__ void run(int *out) { *out = next<0>(); }\n",
                       "exceeded maximum depth");
}

TEST_F(EndlessInput, Include) {
    write("twice.h", repeated("#include \"twice.h\"\n", 2));
    expectCompileError("#include \"twice.h\"\n", "nested too deeply");
}

TEST_F(EndlessInput, IncludeThatIsFoundOnlyByASearchOfTheTree) {
    write("one/ping.h", repeated("#include \"pong.h\"\n", 2));
    write("two/pong.h", repeated("#include \"ping.h\"\n", 2));
    expectCompileError("#include \"ping.h\"\n", "nested too deeply");
}

TEST_F(EndlessInput, TenThousandNestedBrackets) {
    for (const auto &[open, close] : {std::pair{"(", ")"}, {"p[", "]"}, {"{", "}"}})
        expectCompileError("__global__ void run(int *p) { *p = " + repeated(open, 10000) + "0" +
                               repeated(close, 10000) + "; }\n",
                           "bracket nesting level");
}

TEST_F(EndlessInput, HugeKernelIsReadToItsEnd) {
    constexpr int steps = 3500;
    std::ostringstream text;
    text << "__global__ void huge(float *data, int n) { __shared__ float tile[256]; int t = threadIdx.x;\n";
    for (int step = 0; step < steps; ++step)
        text << "tile[t] = data[t] + " << step << ";\n"
             << "__syncthreads();\n"
             << "for (int k = 0; k < n; ++k) if (t + k < 256) data[t] += tile[t + k];\n"
             << "__syncthreads();\n";
    text << "printf(\"%d\", data[t]); }\n"
         << "void start(float *data, int n) { huge<<<1, 256>>>(data, n); }\n";
    write("a.cu", text.str());
    const LintReport found = reportOf(watch(lintCommand() + Words{"--format", "json"}));
    EXPECT_THAT(placesOf(found),
                ElementsAre("a.cu:1 not-analysed", "a.cu:" + std::to_string(4 * steps + 2) + " device-printf-format"));
    EXPECT_THAT(found.statusByFile, ElementsAre(Pair("a.cu", "partial")));
    EXPECT_THAT(found.gapsByFile.at("a.cu").at(0).message, HasSubstr("too large"));
}

TEST_F(EndlessInput, TheSizeLimitHoldsForSourcesAndHeadersAndCanBeRaised) {
    const std::string large = std::string(3 << 20, '\n') + snippet::commaShape;
    write("a.cu", large);
    write("b.cu", "#include \"large.h\"\n");
    write("include/large.h", large);
    for (int round = 0; round < 2; ++round) {
        const Outcome refused = watch(lintCommand() + Words{"--size-limit", "2"});
        expectFailure(refused, "a.cu", "larger than 2 MB; raise --size-limit");
        expectFailure(refused, "b.cu", "large.h: it is larger than 2 MB; raise --size-limit");
        EXPECT_THAT(findings({"--size-limit", "4"}), testing::SizeIs(2));
    }
}

TEST_F(EndlessInput, AHugeFileIsNotLoaded) {
    fs::resize_file(write("huge.cu", ""), uintmax_t{900} << 20);
    const Outcome outcome = watch(lintCommand());
    expectFailure(outcome, "huge.cu", "--size-limit");
    EXPECT_LT(outcome.peakMegabytes, 800);
}

} // namespace
} // namespace cudalint::test
