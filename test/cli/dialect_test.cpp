#include "test/program_fixture.h"
#include "test/snippets.h"

namespace cudalint::test {
namespace {

/// What nvcc accepts, and Clang left to itself does not.
const std::map<std::string, std::string> nvccForms = {
    {"spaced-chevrons", "__global__ void k() {}\nvoid f() { k << <1, 2 >> > (); }"},
    {"host-min-max", "float f(int a, float b) { return min(a, 1) + max(b, 1.0f) + rsqrtf(b); }"},
    {"implicit-headers", "double f(char *s) { return sqrt(2.0) + strlen(s) + time(nullptr) + clock(); }"},
    {"launch-from-kernel", "__global__ void child() {}\n__global__ void parent() { child<<<1, 1>>>(); }"},
    {"cache-hints", "__device__ void f(float *p) { __stcs(p, __ldcs(p + 1) + __ldcg(p + 2)); }"},
    {"nv-atomics",
     "__device__ int f(int *p) { return __nv_atomic_fetch_add(p, 1, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE); }"},
    {"literal-then-macro", "#define UNIT \"ms\"\nconst char *label = \"in \"UNIT;"},
    {"narrowing", "void f(int n) { float sizes[] = {n}; unsigned counts[] = {n}; }"},
    {"register", "__device__ int f() { register int i = 1; return i; }"},
    {"nvcc-macros", "#if !defined(__NVCC__) || !defined(__CUDACC__) || __CUDACC_VER_MAJOR__ < 12\n#error\n#endif"},
    {"copied-builtin", "__device__ unsigned f() { auto c = threadIdx; return c.x; }"},
    {"bare-managed", "__managed__ int total;\n__global__ void k() { total = 1; }\nint f() { return total; }"},
    {"lambda-trait", "template <class F> constexpr bool onDevice = __nv_is_extended_device_lambda_closure_type(F);"},
    {"asm-register", R"(__device__ int f() { int l; asm("mov.u32 %0, %laneid;" : "=r"(l)); return l; })"},
    {"asm-constant-text", R"(constexpr char mode[] = ".rn";
        __device__ float f(float a) { asm("add.f32%1 %0, %0, %0;" : "+f"(a) : "C"(mode)); return a; })"},
    {"shared-with-constructor", "struct Sum { int n; __device__ Sum() : n(0) {} };\n"
                                "__global__ void k() { __shared__ Sum sum; sum.n = 1; }"},
    {"extern-shared-pointer", "__global__ void k() { extern __shared__ float *rows; }"},
    {"spaces-differ", "__host__ __device__ int f();\n__device__ int f() { return 1; }"},
    {"both-sides-call-host", "int host();\n__host__ __device__ int both() { return host(); }"},
    {"unroll-without-loop", "__device__ int f(int n) {\n#pragma unroll\nif (n) ++n;\nreturn n; }"},
};

/// The parameter says whether a toolkit's headers are used.
class Dialect : public ProgramFixture, public testing::WithParamInterface<bool> {
protected:
    void SetUp() override {
        if (GetParam() && foundToolkit().folder.empty()) GTEST_SKIP() << "there is no CUDA toolkit";
        ProgramFixture::SetUp();
    }

    static LintReport parse(const Words &options = {}) {
        return GetParam() ? reportOf(run(sharedCache() + Words{"--format", "json"} + options)) : report(options);
    }

    static void expectComplete(const LintReport &parsed, size_t files) {
        EXPECT_EQ(parsed.statusByFile.size(), files);
        for (const auto &[file, status] : parsed.statusByFile) EXPECT_EQ(status, "complete") << file;
    }
};

TEST_P(Dialect, WhatNvccAcceptsParsesClean) {
    for (const auto &[name, text] : nvccForms) write(name + ".cu", text + "\n");
    const LintReport parsed = parse();
    expectComplete(parsed, nvccForms.size());
    for (const ReportedFinding &finding : parsed.findings) ADD_FAILURE() << finding.text();
}

TEST_P(Dialect, WhatCudaRemovedStillParses) {
    write("a.cu", "texture<float, 1> table;\n"
                  "int rate(cudaDeviceProp &p) { cudaThreadSynchronize(); return p.clockRate; }\n");
    const LintReport parsed = parse();
    expectComplete(parsed, 1);
    EXPECT_THAT(placesOf(parsed), AllOf(Not(IsEmpty()), testing::Each(testing::EndsWith("removed-api"))));
}

TEST_P(Dialect, TheLambdaFlagDefinesItsMacro) {
    write("a.cu", "#ifndef __CUDACC_EXTENDED_LAMBDA__\n#error\n#endif\n");
    expectComplete(parse({"--", "--extended-lambda"}), 1);
}

TEST_P(Dialect, BothSidesOfCudaArchAreAnalysed) {
    write("a.cu", "#ifdef __CUDA_ARCH__\n" + snippet::commaShape + "#else\n" + snippet::commaShape + "#endif\n" +
                      snippet::misspelledKernel);
    EXPECT_THAT(placesOf(parse()), ElementsAre("a.cu:2 comma-dim3", "a.cu:4 comma-dim3", "a.cu:6 unmarked-kernel"));
}

TEST_P(Dialect, ARepairMovesNoFinding) {
    write("a.cu", "global void k(int) {} void f() { k << <(2, 3), 1 >> > (0); }\n");
    const LintReport parsed = parse();
    ASSERT_THAT(placesOf(parsed), ElementsAre("a.cu:1 unmarked-kernel", "a.cu:1 comma-dim3"));
    EXPECT_EQ(parsed.findings.back().column, read("a.cu").find("(2, 3)") + 1);
}

INSTANTIATE_TEST_SUITE_P(, Dialect, testing::Bool(),
                         [](const auto &info) { return info.param ? "Toolkit" : "BuiltIn"; });

} // namespace
} // namespace cudalint::test
