#include "test/cli/marked_fixture.h"

// Faults in code whose sizes come from a caller, so that the judge has to choose the inputs.

namespace cudalint::test {
namespace {

using Samples = MarkedFixture;

TEST_F(Samples, ALoopOverRowsIsMadeToRepeat) {
    add("a.cu", R"(
__global__ void scale(float *x, int cells, int columns) {
    __shared__ float first;
    for (int row = blockIdx.x; row < cells / columns; row += gridDim.x) {
        if (threadIdx.x == 0) first = x[row * columns]; // expect: data-race
        __syncthreads();
        for (int i = threadIdx.x + 1; i < columns; i += blockDim.x) x[row * columns + i] /= first;
    }
}
void run(float *x, int cells, int columns) { scale<<<min(cells / columns, 4096), 128>>>(x, cells, columns); }
)");
    expectMarks();
}

TEST_F(Samples, ASizeFollowsThePartsThatAnAssertTiesItTo) {
    add("a.cu", R"(
#include <cassert>
__global__ void mirror(float *x, long all, long rows, long columns) {
    __shared__ float line[32];
    for (long plane = 0; plane < all / (rows * columns); ++plane) {
        line[threadIdx.x] = x[plane * 32 + threadIdx.x]; // expect: data-race
        __syncthreads();
        x[plane * 32 + threadIdx.x] = line[31 - threadIdx.x];
    }
}
void run(float *x, long all, long rows, long columns, long planes) {
    assert(all == rows * columns * planes);
    mirror<<<1, 32>>>(x, all, rows, columns);
}
)");
    expectMarks();
}

TEST_F(Samples, FewElementsSayNothingOfAFixedSharedArray) {
    add("a.cu", R"(
__global__ void stage(const float *in, float *out, int n) {
    __shared__ float tile[256];
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    tile[threadIdx.x] = in[i]; // expect: out-of-bounds
    out[i] = tile[threadIdx.x];
}
void run(const float *in, float *out, int n) { stage<<<(n + 511) / 512, 512>>>(in, out, n); }
)");
    expectMarks();
}

TEST_F(Samples, ACountThatMustFitAFixedArrayIsTheCallers) {
    add("a.cu", R"(
__global__ void last(const float *in, float *out, int n) {
    __shared__ float tile[32];
    if (blockIdx.x != gridDim.x - 1) return;
    for (int i = threadIdx.x; i < n; i += blockDim.x) tile[i] = in[i];
    __syncthreads();
    out[threadIdx.x] = tile[0];
}
void run(const float *in, float *out, int n) { last<<<8, 64>>>(in, out, n); }
)");
    expectMarks();
}

TEST_F(Samples, AWitnessHasTheSmallestInputsAndSaysThatTheyAreAssumed) {
    add("a.cu", R"(
__global__ void gather(float *sums, const float *x, int n, int period) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) sums[i % period] += x[i]; // expect: data-race
}
void run(float *sums, const float *x, int rows, int period) {
    gather<<<(rows * period + 255) / 256, 256>>>(sums, x, rows * period, period);
}
)");
    expectMarks();
    EXPECT_THAT(lint().out, HasSubstr("assuming rows = 2, period = 1, thread"));
}

TEST_F(Samples, AGuardContradictsTheLengthOfARowOrAnotherKernel) {
    add("a.cu", R"(
__global__ void clear(float *image, int width, int height) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x > width || y >= height) return;
    image[y * width + x] = 0; // expect: out-of-bounds
}
__global__ void negate(float *values, int count) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) values[i] = -values[i];
}
__global__ void halve(float *values, int count) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i <= count) values[i] /= 2; // expect: out-of-bounds
}
__global__ void offsets(int *starts, int count) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i <= count) starts[i] = 4 * i;
}
)");
    expectMarks();
}

TEST_F(Samples, TheKnownPartOfAnIndexIsPastTheEnd) {
    add("a.cu", R"(
__global__ void vote(const float *angles, float *out) {
    __shared__ float bins[64];
    bins[threadIdx.x] = 0;
    __syncthreads();
    atomicAdd(&bins[8 * ((threadIdx.x + 4) / 8) + (int)angles[threadIdx.x]], 1); // expect: out-of-bounds
    __syncthreads();
    out[threadIdx.x] = bins[threadIdx.x];
}
void run(const float *angles, float *out) { vote<<<1, 64>>>(angles, out); }
)");
    expectMarks();
}

TEST_F(Samples, AProductOfSizesIsForStrictUnlessACheckBoundsIt) {
    add("a.cu", R"(
#include <cassert>
float *allocate(int rows, int columns) {
    float *d;
    cudaMalloc(&d, rows * columns * sizeof(float)); // expect: index-overflow
    return d;
}
float *allocateChecked(int rows, int columns) {
    float *d;
    assert(rows <= 4096 && columns <= 4096);
    cudaMalloc(&d, rows * columns * sizeof(float));
    return d;
}
__global__ void clearRow(float *x, int columns) { x[blockIdx.x * columns + threadIdx.x] = 0; } // expect: index-overflow
)");
    expectMarks({"--profile", "strict", "--select", "index-overflow"});
    EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(Samples, AnIndexThatIsWidenedTooLateIsForStrictUnlessTheHostCasts) {
    add("a.cu", R"(
__global__ void wide(char *x, size_t n) {
    size_t i = blockIdx.x * blockDim.x + threadIdx.x; // expect: index-overflow
    if (i < n) x[i] = 0;
}
__global__ void narrow(char *x, size_t n) {
    size_t i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) x[i] = 0;
}
void run(char *x, size_t n) { wide<<<(n + 255) / 256, 256>>>(x, n); }
void runNarrow(char *x, size_t n) { narrow<<<(static_cast<int>(n) + 255) / 256, 256>>>(x, n); }
)");
    expectMarks({"--profile", "strict", "--select", "index-overflow"});
    EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(Samples, AnEmptyOrTallGridIsForStrictUnlessATestRulesItOut) {
    add("a.cu", R"(
__global__ void work() {}
void empty(int n) { work<<<(n + 63) / 64, 64>>>(); } // expect: empty-launch
void tall(int rows) { if (rows > 0) work<<<dim3(1, rows), 64>>>(); } // expect: launch-limit
void checked(int rows) { if (rows > 0 && rows <= 65535) work<<<dim3(1, rows), 64>>>(); }
)");
    expectMarks({"--profile", "strict", "--select", "empty-launch,launch-limit"});
    EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(Samples, ADivisionWithNoAssertAndNoTailIsForStrict) {
    add("a.cu", R"(
#include <cassert>
__global__ void clear(float *x) { x[blockIdx.x * blockDim.x + threadIdx.x] = 0; }
void loose(float *x, int n) { clear<<<n / 128, 128>>>(x); } // expect: grid-coverage
void checked(float *x, int n) {
    assert(n % 128 == 0);
    clear<<<n / 128, 128>>>(x);
}
__global__ void clearFours(float *x, int n) {
    int i = 4 * (blockIdx.x * blockDim.x + threadIdx.x);
    if (i < n) *reinterpret_cast<float4 *>(x + i) = float4{}; // expect: out-of-bounds
}
)");
    expectMarks({"--profile", "strict", "--select", "grid-coverage,out-of-bounds"});
    EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(Samples, ACapThatAllowsTooLargeABlockIsAWarning) {
    add("a.cu", R"(
__global__ void work() {}
void loose(int n) { work<<<1, min(n, 2048)>>>(); } // expect: launch-limit
void tight(int n) { work<<<1, min(n, 1024)>>>(); }
)");
    expectMarks();
}

TEST_F(Samples, WholeWarpsAtDifferentBarriersAreForStrict) {
    add("a.cu", R"(
__global__ void roles(float *x) {
    if (threadIdx.x < 32) {
        x[threadIdx.x] = 1;
        __syncthreads(); // expect: divergent-barrier
        __syncthreads();
    } else {
        __syncthreads();
        x[threadIdx.x] = 2;
        __syncthreads();
    }
}
void run(float *x) { roles<<<1, 64>>>(x); }
)");
    expectMarks({"--profile", "strict", "--select", "divergent-barrier"});
    EXPECT_THAT(findings(), IsEmpty());
}

} // namespace
} // namespace cudalint::test
