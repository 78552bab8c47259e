#include "test/program_fixture.h"
#include "test/snippets.h"

namespace cudalint::test {
namespace {

using Gaps = ProgramFixture;

const std::string pattern = "template <class T> __global__ void fill(T *out) { out[threadIdx.x] = 1; }\n";

TEST_F(Gaps, AreCountedAndPlacedAndGiveOneNoteAFile) {
    write("kernels.h", "__global__ void shared() {}\n");
    write("a.cu", "#include \"kernels.h\"\n" + snippet::clean + pattern + "#if 0\n__global__ void old() {}\n#endif\n" +
                      "__device__ int far();\n__global__ void near(int *out) { *out = far(); }\n");
    const LintReport found = report();
    EXPECT_THAT(found.statusByFile, ElementsAre(Pair("a.cu", "partial")));
    EXPECT_EQ(found.kernelsByFile.at("a.cu"), (ReportedKernels{5, 2}));
    EXPECT_THAT(found.gapsByFile.at("a.cu"),
                ElementsAre(ReportedNote{"a.cu", 3, 36, "kernel 'fill' is a template that nothing instantiates"},
                            ReportedNote{"a.cu", 5, 17, "kernel 'old' is switched off by an #if"},
                            ReportedNote{"a.cu", 8, 17, "kernel 'near' calls code that is not in sight"}));
    ASSERT_THAT(placesOf(found), ElementsAre("a.cu:3 not-analysed"));
    EXPECT_EQ(found.findings.front().severity, "note");
    const Outcome outcome = lint();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("2 of 5 kernels analysed"));
}

TEST_F(Gaps, LeaveOutWhatAnotherFileInstantiates) {
    write("fill.cuh", "#pragma once\n" + pattern);
    write("a.cu", "#include \"fill.cuh\"\n");
    EXPECT_THAT(findings({"a.cu"}), ElementsAre("fill.cuh:2 not-analysed"));

    write("b.cu", "#include \"fill.cuh\"\nvoid run(float *d) { fill<<<1, 1>>>(d); }\n");
    const LintReport all = report();
    EXPECT_THAT(all.findings, IsEmpty());
    EXPECT_EQ(all.kernelsByFile.at("a.cu"), (ReportedKernels{1, 1}));
    EXPECT_THAT(lint().err, HasSubstr("1 of 1 kernels analysed"));
    EXPECT_THAT(report({"a.cu"}).statusByFile, ElementsAre(Pair("a.cu", "complete")));
}

TEST_F(Gaps, ThatACompilerErrorExplainsGetNoOtherFinding) {
    write("a.cu", "__global__ void broken(int *out) { *out = gone; }\n" + snippet::clean);
    const LintReport found = report();
    EXPECT_THAT(placesOf(found), ElementsAre("a.cu:1 compile-error"));
    EXPECT_EQ(found.kernelsByFile.at("a.cu"), (ReportedKernels{2, 1}));
    EXPECT_EQ(found.gapsByFile.at("a.cu").size(), 1U);
}

TEST_F(Gaps, OfABudgetCostOnlyTheirOwnEntry) {
    std::string source = "#define TEN(x) x x x x x x x x x x\nvoid step(int &n) { TEN(TEN(++n;)) }\n";
    for (const char *name : {"first", "second", "third", "fourth"})
        source += std::string("void ") + name + "(int n) { cudaDeviceSynchronize(); TEN(TEN(TEN(step(n);))) }\n";
    write("a.cu", source + "void last() { char *d; cudaMalloc(&d, 16); cudaMemset(d, 0, 32); cudaFree(d); }\n");
    const LintReport found = report();
    EXPECT_THAT(placesOf(found), ElementsAre("a.cu:3 not-analysed", "a.cu:7 buffer-size"));
    EXPECT_EQ(found.gapsByFile.at("a.cu").size(), 4U);
}

TEST_F(Gaps, KeepOnlyTheirOwnFunctionsFromBeingStale) {
    const auto program = [](const std::string &include, const std::string &format) {
        return include + "\n__global__ void first(Real x) { printf(\"%d\", x); }\n" +
               "__global__ void second(float y) { printf(\"" + format + "\", y); }\n" +
               "__global__ void third(Real z) { printf(\"%d\", z); } // NOLINT(device-printf-format)\n" +
               "__global__ void fourth() {} // NOLINT(device-printf-format)\n";
    };
    write("a.cu", program("typedef float Real;", "%d"));
    lint({"--write-baseline", "known.json"});
    write("a.cu", program("#include <real.h>", "%f"));
    Words stale = linesOf(lint({"--baseline", "known.json", "--list-stale"}).err);
    std::erase_if(stale, [](const std::string &line) { return !line.ends_with("hides nothing"); });
    EXPECT_THAT(stale, ElementsAre(HasSubstr("a.cu:5"), HasSubstr("known.json")));

    lint({"--write-baseline", "known.json"});
    write("a.cu", program("typedef float Real;", "%d"));
    EXPECT_THAT(findings({"--baseline", "known.json"}), ElementsAre("a.cu:3 device-printf-format"));
}

} // namespace
} // namespace cudalint::test
