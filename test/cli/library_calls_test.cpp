#include "test/cli/marked_fixture.h"

// The calls of libraries as work on buffers and on streams.

namespace cudalint::test {
namespace {

using LibraryCalls = MarkedFixture;

TEST_F(LibraryCalls, AHandleCarriesItsStream) {
    add("a.cu", R"(
#include <cublas_v2.h>
__global__ void fill(float *p) { p[threadIdx.x] = 1; }
void scale(cublasHandle_t blas, cudaStream_t stream, float *x, float two) {
    fill<<<1, 32, 0, stream>>>(x);
    cublasSetStream(blas, stream);
    cublasSscal(blas, 32, &two, x, 1);
    cublasSetStream(blas, nullptr);
    cublasSscal(blas, 32, &two, x, 1); // expect: wrong-stream
}
)");
    expectMarks();
}

TEST_F(LibraryCalls, AResultForTheHostWaits) {
    add("a.cu", R"(
#include <cublas_v2.h>
float first(cublasHandle_t blas, float two) {
    float *x, sum;
    cudaMallocManaged(&x, 128);
    cublasSetStream(blas, nullptr);
    cublasSetPointerMode(blas, CUBLAS_POINTER_MODE_HOST);
    cublasSscal(blas, 32, &two, x, 1);
    cublasSasum(blas, 32, x, 1, &sum);
    sum += x[0];
    cublasSscal(blas, 32, &two, x, 1);
    sum += x[0]; // expect: missing-synchronization
    cudaFree(x);
    return sum;
}
)");
    expectMarks();
}

TEST_F(LibraryCalls, MpiDoesNotWaitForAKernel) {
    add("a.cu", R"(
#include <mpi.h>
__global__ void pack(float *p) { p[threadIdx.x] = 1; }
void send(float *early, float *late) {
    pack<<<1, 32>>>(early);
    MPI_Send(early, 32, MPI_FLOAT, 1, 0, MPI_COMM_WORLD); // expect: missing-synchronization
    pack<<<1, 32>>>(late);
    cudaDeviceSynchronize();
    MPI_Send(late, 32, MPI_FLOAT, 1, 0, MPI_COMM_WORLD);
}
)");
    expectMarks();
}

TEST_F(LibraryCalls, ACountIsOfTheTypeThatTheCallNames) {
    add("a.cu", R"(
#include <nccl.h>
void sum(ncclComm_t all, cudaStream_t stream, const float *in) {
    float *out;
    cudaMalloc(&out, 32 * sizeof(float));
    ncclAllReduce(in, out, 64, ncclHalf, ncclSum, all, stream);
    ncclAllReduce(in, out, 64, ncclFloat, ncclSum, all, stream); // expect: library-argument
    cudaFree(out);
}
)");
    expectMarks();
}

TEST_F(LibraryCalls, CubsQueryForASizeComputesNothing) {
    add("a.cu", R"(
#include <cub/cub.cuh>
int sum(const int *in, int n) {
    int *d_sum, result;
    void *storage = nullptr;
    size_t bytes;
    cudaMalloc(&d_sum, sizeof(int));
    cub::DeviceReduce::Sum(storage, bytes, in, d_sum, n);
    cudaMemcpy(&result, d_sum, sizeof(int), cudaMemcpyDeviceToHost); // expect: uninitialized-memory
    cudaFree(d_sum);
    return result;
}
)");
    expectMarks();
}

TEST_F(LibraryCalls, ABlocksTotalIsGarbageInAllButTheFirstThread) {
    add("a.cu", R"(
#include <cub/cub.cuh>
using Reduce = cub::BlockReduce<float, 128>;
__global__ void toOwnCell(float *p) {
    __shared__ Reduce::TempStorage storage;
    __shared__ float totals[128];
    const float total = Reduce(storage).Sum(p[threadIdx.x]);
    totals[threadIdx.x] = total;
    __syncthreads();
    p[threadIdx.x] = totals[0];
}
__global__ void toOneCell(float *p) {
    __shared__ Reduce::TempStorage storage;
    __shared__ float common;
    const float total = Reduce(storage).Sum(p[threadIdx.x]);
    common = total; // expect: uninitialized-memory
    __syncthreads();
    p[threadIdx.x] = common;
}
void run(float *p) {
    toOwnCell<<<1, 128>>>(p);
    toOneCell<<<1, 128>>>(p);
}
)");
    expectMarks();
}

TEST_F(LibraryCalls, ThrustsRangesAndPolicies) {
    add("a.cu", R"(
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
void work() {
    thrust::device_vector<int> many(64), few(32);
    int onHost[64] = {};
    thrust::copy(few.begin(), few.end(), many.begin());
    thrust::copy(many.begin(), many.end(), onHost);
    thrust::copy(many.begin(), many.end(), few.begin()); // expect: library-argument
    thrust::sort(thrust::host, onHost, onHost + 64);
    thrust::sort(thrust::device, onHost, onHost + 64); // expect: library-argument
}
)");
    expectMarks();
}

TEST_F(LibraryCalls, ARandomStateBelongsToOneThread) {
    add("a.cu", R"(
#include <curand_kernel.h>
__global__ void own(curandState *states, float *out) { out[threadIdx.x] = curand_uniform(states + threadIdx.x); }
__global__ void one(curandState *states, float *out) { out[threadIdx.x] = curand_uniform(states); } // expect: data-race
void draw(curandState *states, float *out) {
    own<<<1, 64>>>(states, out);
    one<<<1, 64>>>(states, out);
}
)");
    expectMarks();
}

TEST_F(LibraryCalls, ASpanIsItsPointerAndItsSize) {
    add("a.cu", R"(
#include <span>
__global__ void fill(std::span<int> values) {
    if (threadIdx.x <= values.size()) values[threadIdx.x] = 1; // expect: out-of-bounds
}
void run() {
    int *d;
    cudaMalloc(&d, 20 * sizeof(int));
    fill<<<1, 32>>>(std::span<int>(d, 20));
    cudaFree(d);
}
)");
    expectMarks({"--", "-std=c++20", "--expt-relaxed-constexpr"});
}

TEST_F(LibraryCalls, OpencvsImagesAreOnTheDevice) {
    add("a.cu", R"(
#include <opencv2/core/cuda.hpp>
__global__ void shift(cv::cuda::PtrStepSzf image) {
    image(0, threadIdx.x) = image(0, threadIdx.x + 1); // expect: data-race
}
float run(const cv::cuda::GpuMat &image, const cv::cuda::GpuMat &other) {
    shift<<<1, 64>>>(image);
    return other.ptr<float>(0)[0]; // expect: wrong-memory-space
}
)");
    expectMarks();
}

TEST_F(LibraryCalls, AProjectDescribesItsOwn) {
    write(".cudalint.yaml",
          "version: 1\nfunctions: [{name: blur, parameters: [reads(w*h), writes(w*h), w, h, stream]}]\n");
    add("a.cu", R"(
void blur(const float *in, float *out, int w, int h, cudaStream_t stream);
void run(const float *in, cudaStream_t stream) {
    float *out;
    cudaMalloc(&out, 64 * sizeof(float));
    blur(in, out, 8, 8, stream);
    blur(in, out, 8, 9, stream); // expect: library-argument
    cudaFree(out);
}
)");
    expectMarks();
}

} // namespace
} // namespace cudalint::test
