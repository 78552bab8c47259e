#include "test/program_fixture.h"

namespace cudalint::test {
namespace {

using ManyFaults = ProgramFixture;

const std::string firstAttempt = R"(#include “cuda_runtime.h”
#define SIDE 4;
global void spread(int *table, int *out) { out[threadIdx.x] = table[threadIdx.x, 0]; }
int main() {
    int results[16] = {0}, *d_table, *d_out, *d_spare;
    dim3 block(SIDE, 1);
    cudaMalloc(&d_spare, 16);
    cudaMalloc(&d_out, sizeof(results));
    spread<<<1, block>>>(d_table, d_out);
    cudaMemcpy(results, &d_out, sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int sum = 0;
    for (int i = 0; i < 16; ++i) sum += results[i];
    return sum;
}
)";

TEST_F(ManyFaults, OneRunShowsEachAndNoCascade) {
    write("a.cu", firstAttempt);
    EXPECT_THAT(findings(), ElementsAre("a.cu:1 typographic-character", "a.cu:2 macro-trailing-semicolon",
                                        "a.cu:3 unmarked-kernel", "a.cu:3 comma-subscript", "a.cu:9 invalid-pointer",
                                        "a.cu:10 buffer-size", "a.cu:10 pointer-level"));
}

TEST_F(ManyFaults, WhatMainLeavesAllocatedIsForTheStrictProfile) {
    write("a.cu", firstAttempt);
    EXPECT_THAT(findings({"--select", "memory-leak"}), IsEmpty());
    EXPECT_THAT(findings({"--select", "memory-leak", "--profile", "strict"}), ElementsAre("a.cu:7 memory-leak"));
}

TEST_F(ManyFaults, AreFoundInALibraryFunctionWhoseSizesAreParameters) {
    write("a.cu", R"(__global__ void twice(float *a, int n) { if (threadIdx.x < n) a[threadIdx.x] *= 2; }
void tooMany(const float *host, int n) {
    float *d;
    cudaMalloc(&d, n * sizeof(float));
    cudaMemcpy(d, host, 2 * n * sizeof(float), cudaMemcpyHostToDevice);
    cudaFree(d);
}
void leaksIfEmpty(const float *host, int n) {
    float *d;
    cudaMalloc(&d, 1024);
    if (n == 0) return;
    cudaFree(d);
}
void swapped(float *d, int n) { twice<<<256, (n + 255) / 256>>>(d, n); }
void offStream(float *d, int n, cudaStream_t stream) {
    twice<<<1, 256, 0, stream>>>(d, n);
    twice<<<1, 256>>>(d, n);
}
void freedTwice(float *d) {
    cudaFree(d);
    cudaFree(d);
}
)");
    EXPECT_THAT(findings(), ElementsAre("a.cu:5 buffer-size", "a.cu:10 memory-leak", "a.cu:14 launch-limit",
                                        "a.cu:17 wrong-stream", "a.cu:21 invalid-free"));
}

} // namespace
} // namespace cudalint::test
