#include "test/cli/fix_fixture.h"

namespace cudalint::test {
namespace {

using FixGate = FixFixture;

TEST_F(FixGate, HearsIncludersInPlainCAndCpp) {
    struct Case {
        std::string header;
        std::string cuda;
        std::string plain;
    };
    const Case cases[] = {
        {"static inline int twice(int x) { return 2 * x; }\n", "__global__ void k(int *x) { *x = twice(*x); }\n", ""},
        {"void blur(int *x);\n", "void blur(int *x) { x[threadIdx.x] = 0; }\nvoid f(int *x) { blur<<<1, 8>>>(x); }\n",
         ""},
        {"static const float taps[2] = {1, 2};\n", "__global__ void k(float *x) { *x = taps[threadIdx.x]; }\n",
         "float tap(int i) { return taps[i]; }\n"},
        {snippet::redundantInclude, snippet::clean, "uint3 corner;\n"},
    };
    const std::string include = "#include \"shared.cuh\"\n";
    for (const Case &each : cases)
        for (const std::string includer : {"plain.cpp", "plain.c"}) {
            SCOPED_TRACE(includer + ": " + each.header);
            write("shared.cuh", each.header);
            write("a.cu", include + each.cuda);
            write(includer, include + each.plain);
            const Outcome outcome = lint(allFixes + Words{"a.cu"});
            EXPECT_THAT(outcome.err, testing::ContainsRegex("held back.*" + includer));
            EXPECT_EQ(read("shared.cuh"), each.header);

            fs::remove(path(includer));
            lint(allFixes + Words{"a.cu"});
            EXPECT_NE(read("shared.cuh"), each.header);
        }
}

TEST_F(FixGate, PassesAFixThatPlainIncludersCanTake) {
    write("depth.h", "#define DEPTH 12;\n");
    write("plain.c", "#include \"depth.h\"\nint class = DEPTH;\n");
    write("plain.cpp", "#include \"depth.h\"\nconstexpr int depth = DEPTH;\n");
    expectRepair("#include \"depth.h\"\nint cells[DEPTH];\n", safeFixes);
    EXPECT_EQ(read("depth.h"), "#define DEPTH 12\n");
}

TEST_F(FixGate, ReportsACompilerErrorThatAFixUncovers) {
    const std::string rest = " void step(int *x) { *x = undeclared; }\nvoid start(int *x) { step<<<1, 1>>>(x); }\n";
    write("a.cu", "global" + rest);
    const Outcome outcome = lint(safeFixes + Words{"--format", "json"});
    EXPECT_EQ(read("a.cu"), "__global__" + rest);
    EXPECT_THAT(outcome.err, Not(HasSubstr("held back")));
    EXPECT_THAT(placesOf(reportOf(outcome)), ElementsAre("a.cu:1 compile-error"));
}

TEST_F(FixGate, ReportsASecondFaultAtTheSameCall) {
    const std::string before = "void start() {\n int *cells;\n cudaMalloc(&cells, 64);\n cudaMemset(";
    const std::string after = "cells, 0, 100);\n cudaFree(cells);\n}\n";
    write("a.cu", before + "&" + after);
    EXPECT_THAT(findings(), ElementsAre("a.cu:4 pointer-level"));
    EXPECT_THAT(findings(safeFixes), ElementsAre("a.cu:4 buffer-size"));
    EXPECT_EQ(read("a.cu"), before + after);
}

TEST_F(FixGate, HoldsBackAnEditThatWouldCauseAFinding) {
    const std::string trace = "static __global__ void trace(Number x) { printf(\"%d\", x); }\n";
    write("trace.cuh", trace);
    write("a.cu", "using Number = float;\n#include \"trace.cuh\"\n");
    write("b.cu", "using Number = int;\n#include \"trace.cuh\"\n");
    EXPECT_THAT(lint(allFixes).err, HasSubstr("it would cause a finding of device-printf-format in b.cu"));
    EXPECT_EQ(read("trace.cuh"), trace);
}

TEST_F(FixGate, ManyFixesThatAreHeldBackStarveNoOther) {
    constexpr int count = 30;
    std::string header;
    std::string kernel = "#include \"maths.h\"\n";
    for (int i = 0; i < count; ++i) {
        const std::string n = std::to_string(i);
        header += "inline int shared" + n + "(int x) { return x; }\n";
        kernel += "«|__host__ __device__ »int own" + n + "(int x) { return x; }\n";
        kernel += "__global__ void k" + n + "(int *x) {";
        kernel += " x[0] = shared" + n + "(1);";
        kernel += " x[1] = own" + n + "(1); }\n";
    }
    write("maths.h", header);
    write("plain.cpp", "#include \"maths.h\"\n");
    write("a.cu", sideOf(kernel, Side::Old));
    write("z.cu", snippet::misspelledKernel);
    EXPECT_THAT(lint(allFixes).err, HasSubstr(std::to_string(count + 1) + " fixed"));
    EXPECT_EQ(read("maths.h"), header);
    EXPECT_EQ(read("a.cu"), sideOf(kernel, Side::New));
    EXPECT_EQ(read("z.cu"), snippet::mendedKernel);
}

} // namespace
} // namespace cudalint::test
