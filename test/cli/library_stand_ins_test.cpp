#include "test/program_fixture.h"

namespace cudalint::test {
namespace {

class StandIns : public ProgramFixture {
protected:
    static void expectCleanAndComplete(const LintReport &found) {
        EXPECT_THAT(placesOf(found), IsEmpty());
        EXPECT_THAT(found.statusByFile, testing::Each(Pair(testing::_, "complete")));
    }
};

TEST_F(StandIns, AllFitIntoOneFileTwice) {
    std::string includes;
    for (const char *header : {"cublas_v2", "cublasLt", "cufftXt", "curand_kernel", "cusparse_v2", "cusolverDn",
                               "cusolverSp", "nvToolsExtCuda", "nvtx3/nvToolsExtCudaRt", "nccl", "nvrtc", "cudnn",
                               "helper_cuda", "helper_functions", "helper_math"})
        includes += std::string("#include <") + header + ".h>\n";
    const std::string source = includes + "cublasHandle_t handle;\n" + includes;
    // Two files, so that they share a prefix.
    for (const char *file : {"a.cu", "b.cu"}) write(file, source);
    expectCleanAndComplete(report());
}

TEST_F(StandIns, GiveTheLibrariesCallsTheirMeaning) {
    write("a.cu", R"(#include <cublas_v2.h>
#include <cufft.h>
#include <curand.h>
void work(cublasHandle_t blas, curandGenerator_t generator) {
    float *samples, half = 0.5f;
    cudaMalloc(&samples, 64 * sizeof(float));
    curandGenerateUniform(generator, samples, 64);
    cublasSscal(blas, 65, &half, samples, 1);
    cufftComplex *spectrum;
    cudaMalloc(&spectrum, 32 * sizeof(cufftComplex));
    cufftHandle plan;
    cufftPlan1d(&plan, 64, CUFFT_R2C, 1);
    cufftExecR2C(plan, samples, spectrum);
}
)");
    EXPECT_THAT(findings({"--select", "library-argument"}),
                ElementsAre("a.cu:8 library-argument", "a.cu:13 library-argument"));
}

TEST_F(StandIns, GiveWayToTheProjectsOwnHeader) {
    const std::string standIn = "#include <helper_cuda.h>\nstatic_assert(EXIT_WAIVED == 2);\n";
    for (const char *file : {"src/a.cu", "src/b.cu"}) write(file, standIn);
    expectCleanAndComplete(report());
    write("vendor/helper_cuda.h", "#pragma once\n#define EXIT_WAIVED 3\n");
    EXPECT_THAT(findings(), ElementsAre("src/a.cu:2 compile-error", "src/b.cu:2 compile-error"));
}

TEST_F(StandIns, GiveWayToASystemFolderEvenAmongThemselves) {
    write("../system/cusparse.h", "#pragma once\n#define IS_THE_SYSTEMS 1\n");
    write("a.cu", "#include <cusparse_v2.h>\nstatic_assert(IS_THE_SYSTEMS);\n");
    expectCleanAndComplete(report({"--", "-isystem", path("../system")}));
}

TEST_F(StandIns, ServeBesideAToolkit) {
    if (foundToolkit().folder.empty()) GTEST_SKIP() << "there is no CUDA toolkit";
    write("a.cu", "#include <helper_cuda.h>\n#include <helper_math.h>\n#include <nvToolsExt.h>\n"
                  "void wait() { nvtxRangePushA(\"wait\"); checkCudaErrors(cudaDeviceSynchronize()); }\n");
    expectCleanAndComplete(reportOf(run(Words{"--format", "json"} + sharedCache())));
}

TEST_F(StandIns, ForTheSamplesHelpersCheckAndHideNothing) {
    write("a.cu", R"(#include <helper_cuda.h>
#include <helper_math.h>
__global__ void push(float3 *points) { points[threadIdx.x] += -make_float3(1) * 2; }
int main(int argc, const char **argv) {
    findCudaDevice(argc, argv);
    float3 *points;
    checkCudaErrors(cudaMalloc(&points, 30 * sizeof(float3)));
    push<<<1, 32>>>(points);
    getLastCudaError("push");
}
)");
    EXPECT_THAT(findings({"--select", "out-of-bounds,unchecked-call,unchecked-launch,compile-error"}),
                ElementsAre("a.cu:3 out-of-bounds"));
}

TEST_F(StandIns, ForCutilStillSayThatItIsGone) {
    write("a.cu", R"(#include <cutil_inline.h>
int main() {
    int *counts;
    CUDA_SAFE_CALL(cudaMalloc(&counts, 16))
    cutilSafeCall(cudaFree(counts));
    cutilSafeCall(cudaFree(counts));
}
)");
    EXPECT_THAT(findings(), ElementsAre("a.cu:1 removed-api", "a.cu:6 invalid-free"));
}

} // namespace
} // namespace cudalint::test
