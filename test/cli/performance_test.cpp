#include "test/program_fixture.h"

namespace cudalint::test {
namespace {

const std::string byRows = "__global__ void clear(float *a, int width) {\n"
                           "    int row = blockIdx.x * blockDim.x + threadIdx.x;\n"
                           "    for (int column = 0; column < width; ++column) a[row * width + column] += 1;\n"
                           "}\n";

std::string tileKernel(const std::string &declaration, const std::string &more = "") {
    return "__global__ void flip(float *a) {\n    __shared__ " + declaration + ";\n" + more +
           "    tile[threadIdx.y][threadIdx.x] = a[blockIdx.x * 1024 + threadIdx.y * 32 + threadIdx.x];\n"
           "    __syncthreads();\n"
           "    a[blockIdx.x * 1024 + threadIdx.y * 32 + threadIdx.x] = tile[threadIdx.x][threadIdx.y];\n"
           "}\n"
           "void run(float *a, int n) { flip<<<n, dim3(32, 32)>>>(a); }\n";
}

class Performance : public ProgramFixture {
protected:
    static std::vector<ReportedFinding> adviceOn(const std::string &source) {
        write("a.cu", source);
        return reportOf(lint({"--select", "performance", "--format", "json"})).findings;
    }
};

TEST_F(Performance, IsOnlyInItsOwnProfileAndFailsNoRun) {
    write("a.cu", byRows);
    for (const char *profile : {"default", "strict", "guideline"})
        EXPECT_THAT(lint({"--profile", profile}).out, Not(HasSubstr("uncoalesced-access"))) << profile;
    const Outcome outcome = lint({"--profile", "performance"});
    EXPECT_THAT(outcome.out, HasSubstr("32 sectors a request, where 4 would do [uncoalesced-access]"));
    EXPECT_EQ(outcome.status, 0);
    write(".cudalint.yaml", "version: 1\nprofile: performance\n");
    EXPECT_EQ(lint().out, outcome.out);
}

TEST_F(Performance, ItsProfileHasTheDefaultChecksAndNoStrictOnes) {
    write("a.cu", "void f(int *d) { cudaFree(d); cudaFree(d); }\n");
    EXPECT_THAT(lint({"--profile", "performance"}).out,
                AllOf(HasSubstr("[invalid-free]"), Not(HasSubstr("[unchecked-call]"))));
}

TEST_F(Performance, AnUpdateIsReportedOnceForAllItsLaunches) {
    EXPECT_EQ(adviceOn(byRows + "void run(float *a, int n) { clear<<<n, 128>>>(a, 512); clear<<<n, 64>>>(a, 256); }\n")
                  .size(),
              1U);
}

TEST_F(Performance, AHostLoopMakesASmallLaunchWorthIt) {
    EXPECT_THAT(adviceOn(byRows + "void run(float *a) { clear<<<1, 64>>>(a, 64); }\n"), IsEmpty());
    EXPECT_EQ(
        adviceOn(byRows + "void run(float *a) { for (int i = 0; i < 500; ++i) clear<<<1, 64>>>(a, 64); }\n").size(),
        1U);
}

TEST_F(Performance, ATransposeIsNoCaseOfSwappedAxes) {
    const auto witnessOf = [](const std::string &statement) {
        const auto advice = adviceOn(
            "__global__ void k(float *a, const float *b, int n) {\n"
            "    int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 32 + threadIdx.y;\n" +
            statement +
            "}\nvoid run(float *a, float *b, int n) { k<<<dim3(n / 32, n / 32), dim3(32, 32)>>>(a, b, n); }\n");
        return advice.at(0).witness.back();
    };
    EXPECT_THAT(witnessOf("a[x * n + y] = b[x * n + y];"), HasSubstr("x and y are swapped"));
    EXPECT_THAT(witnessOf("a[x * n + y] = b[y * n + x];"), Not(HasSubstr("swapped")));
}

TEST_F(Performance, RowsArePaddedOnlyIfNothingElseRestsOnTheirLength) {
    EXPECT_TRUE(adviceOn(tileKernel("float tile[32][32]")).at(0).hasFix);
    for (const char *use :
         {"float *flat = &tile[0][0];\n", "float *row = tile[1];\n", "int bytes = sizeof tile;\n",
          "a[0] = tile[0][blockIdx.x];\n", "reinterpret_cast<float4 &>(tile[threadIdx.y][0]).x += 0;\n"})
        EXPECT_FALSE(adviceOn(tileKernel("float tile[32][32]", use)).at(0).hasFix) << use;
}

TEST_F(Performance, RowsAreNotPaddedBeyondWhatABlockMayHave) {
    EXPECT_FALSE(adviceOn(tileKernel("float tile[384][32]")).at(0).hasFix);
}

TEST_F(Performance, PaddingKeepsAnExpressionTogether) {
    write("a.cu", tileKernel("float tile[32][1 << 5]"));
    lint({"--select", "performance", "--fix", "--unsafe-fixes"});
    EXPECT_THAT(read("a.cu"), HasSubstr("tile[32][(1 << 5) + 1]"));
}

TEST_F(Performance, LiteralsAreMendedWhereTheyAreWrittenAndANamedOneIsConverted) {
    write("a.cu", "#define PI 3.14159\n"
                  "__device__ float area(float r) { float half = r / 2.5 + .1; return PI * half * half; }\n"
                  "__global__ void k(float *a) { a[blockIdx.x] = area(a[blockIdx.x]); }\n"
                  "double onHost() { return PI; }\n");
    lint({"--select", "performance", "--fix", "--unsafe-fixes"});
    EXPECT_THAT(read("a.cu"),
                AllOf(HasSubstr("#define PI 3.14159\n"), HasSubstr("r / 2.5f + .1f; return float(PI) * half")));
}

TEST_F(Performance, ALiteralThatADoubleInstanceSharesIsLeftAlone) {
    const auto advice =
        adviceOn("template <class T> __global__ void k(T *a) { a[blockIdx.x] = a[blockIdx.x] * 0.1 + 0.3; }\n"
                 "void run(float *a, double *b, int n) { k<<<n, 32>>>(a); k<<<n, 32>>>(b); }\n");
    EXPECT_FALSE(advice.at(0).hasFix);
}

TEST_F(Performance, WhatAFloatCouldNotHoldKeepsItsPrecision) {
    const auto kernelWith = [](const std::string &value) {
        return "__global__ void k(float *a, long long t) { float x = a[blockIdx.x]; a[blockIdx.x] = " + value + "; }\n";
    };
    for (const char *value :
         {"x * (t * 1.0 - 1700.1)", "(x + 6755399441055744.0) - 6755399441055744.0", "__dmul_rn(x, 0.1)"})
        EXPECT_THAT(adviceOn(kernelWith(value)), IsEmpty()) << value;
    write("a.cu", kernelWith("x / (1.0 - 0.99999)"));
    lint({"--select", "performance", "--fix", "--unsafe-fixes"});
    EXPECT_THAT(read("a.cu"), HasSubstr("x / (float(1.0 - 0.99999))"));
}

TEST_F(Performance, AWaitIsNeedlessBesideAReportOfErrorsButNotBesideAClock) {
    const auto loopWith = [](const std::string &more) {
        return "#include <cstdio>\n__global__ void k() {}\nlong run() { long t = 0; for (int i = 0; i < 500; ++i) { "
               "k<<<1, 32>>>();\n"
               "cudaError_t e = cudaDeviceSynchronize();\n" +
               more + "} return t; }\n";
    };
    EXPECT_EQ(adviceOn(loopWith("if (e != cudaSuccess) puts(\"failed\");")).size(), 1U);
    EXPECT_THAT(adviceOn(loopWith("if (i >= 10) t += clock();")), IsEmpty());
}

TEST_F(Performance, ASmallCopyForEachStreamOrDeviceIsNeeded) {
    const auto loopWith = [](const std::string &body) {
        return "void run(int *d, int *h, int n, cudaStream_t *s) { for (int i = 0; i < n; ++i) { " + body + " } }\n";
    };
    const std::string copy = "cudaMemcpy(h, d + i, sizeof(int), cudaMemcpyDeviceToHost);";
    EXPECT_EQ(adviceOn(loopWith(copy)).size(), 1U);
    for (const std::string &body :
         {"cudaSetDevice(i);" + copy, copy + "if (*h) break;",
          std::string("cudaMemcpyAsync(h, d + i, sizeof(int), cudaMemcpyDeviceToHost, s[i]);")})
        EXPECT_THAT(adviceOn(loopWith(body)), IsEmpty()) << body;
}

TEST_F(Performance, OccupancyFollowsTheArchitecture) {
    write("a.cu", "__global__ void k(float *a) { __shared__ float s[10240]; s[threadIdx.x] = 1; a[blockIdx.x * 64 + "
                  "threadIdx.x] = s[threadIdx.x]; }\n"
                  "void run(float *a, int n) { k<<<n, 64>>>(a); }\n");
    EXPECT_THAT(lint({"--select", "low-occupancy", "--arch", "sm_75"}).out,
                HasSubstr("40 KB of shared memory allow one block of kernel 'k' on a multiprocessor: 2 of 32 warps"));
    EXPECT_EQ(lint({"--select", "low-occupancy", "--arch", "sm_90"}).out, "");
}

} // namespace
} // namespace cudalint::test
