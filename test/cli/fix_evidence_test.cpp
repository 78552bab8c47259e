#include "test/cli/fix_fixture.h"

namespace cudalint::test {
namespace {

/// A fix that guesses needs evidence, and gives only what nvcc takes.
using FixEvidence = FixFixture;

TEST_F(FixEvidence, ARowWidthIsTheBoundOfAWholeRow) {
    expectRepair(R"(
        __global__ void total(const int *grid, int *sums, int columns) {
            int row = threadIdx.x;
            for (int column = 0; column < columns; ++column) sums[row] += grid[row«,| * columns +» column];
        })");
    expectNoRepair("comma-subscript", R"(
        __global__ void total(const int *grid, int *sums) {
            int row = threadIdx.x;
            for (int column = 0; column <= row; ++column) sums[row] += grid[row, column];
        })");
}

TEST_F(FixEvidence, AGuardUsesTheCountAndNotAnotherParameterOfTheSameValue) {
    expectRepair(R"(
        __global__ void paint(int colour, int *pixels, int count) {
            int i = blockIdx.x * blockDim.x + threadIdx.x;
        «|    if (i >= count) return;
        »    pixels[i] = colour;
        }
        void start() {
            int *pixels, count = 200;
            cudaMalloc(&pixels, count * sizeof(int));
            paint<<<2, 128>>>(200, pixels, count);
            cudaFree(pixels);
        })");
}

TEST_F(FixEvidence, BytesThatHoldAnAddressGetNoAmpersand) {
    expectRepair(R"(
        void start() {
            int *cells;
            unsigned char *where = (unsigned char *)&cells;
            cudaMalloc((void **)where, 64);
            cudaFree(cells);
        })");
}

TEST_F(FixEvidence, OnlyATableThatFitsBecomesConstant) {
    const std::string reader = "__global__ void look(double *x) { x[threadIdx.x] = steps[threadIdx.x]; }\n";
    expectRepair("«|__constant__ »const double steps[64] = {1};\n" + reader);
    expectRepair("«|__device__ »const double steps[9000] = {1};\n" + reader);
}

TEST_F(FixEvidence, AVariableThatCannotBeOnTheDeviceGetsNoQualifier) {
    for (const std::string gain : {"thread_local float gain = 2;\n", "extern float gain;\nfloat gain = 2;\n"})
        expectNoRepair("unmarked-global", gain + "__global__ void amplify(float *x) { *x *= gain; }\n");
}

TEST_F(FixEvidence, AFunctionThatTheHostCallsGetsNoBarrier) {
    expectNoRepair("data-race", R"(
        __host__ __device__ float rotated(float *ring, float value, int i) {
            ring[i] = value;
            return ring[(i + 1) % 96];
        }
        __global__ void rotate(float *x) {
            __shared__ float ring[96];
            x[threadIdx.x] = rotated(ring, x[threadIdx.x], threadIdx.x);
        }
        float start(float *x, float *ring) {
            rotate<<<1, 96>>>(x);
            return rotated(ring, 1, 0);
        })");
}

} // namespace
} // namespace cudalint::test
