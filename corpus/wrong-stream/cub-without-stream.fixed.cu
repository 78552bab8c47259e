// A CUB reduction leaves out the non-blocking stream on which its input is produced.
#include <cstdio>
#include <cub/device/device_reduce.cuh>

__host__ __device__ unsigned scramble(unsigned x) {
    for (int r = 0; r < (1 << 20); ++r) { x ^= x << 13; x ^= x >> 17; x ^= x << 5; }
    return x;
}

__global__ void digest(unsigned *values, unsigned seed) { values[threadIdx.x] = scramble(seed); }

int main() {
    const int n = 32;
    unsigned sum = 0, *d_values, *d_sum;
    int wrong = 0;
    void *d_scratch;
    size_t bytes = 0;
    cudaStream_t stream;
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    cudaMalloc(&d_values, n * sizeof(unsigned));
    cudaMalloc(&d_sum, sizeof(unsigned));
    cub::DeviceReduce::Sum(nullptr, bytes, d_values, d_sum, n);
    cudaMalloc(&d_scratch, bytes);
    for (unsigned seed = 1; seed <= 3; ++seed) {
        digest<<<1, n, 0, stream>>>(d_values, seed);
        cub::DeviceReduce::Sum(d_scratch, bytes, d_values, d_sum, n, stream);
        cudaDeviceSynchronize();
        cudaMemcpy(&sum, d_sum, sizeof(sum), cudaMemcpyDeviceToHost);
        wrong += sum != n * scramble(seed);
    }
    cudaFree(d_scratch);
    cudaFree(d_sum);
    cudaFree(d_values);
    cudaStreamDestroy(stream);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
