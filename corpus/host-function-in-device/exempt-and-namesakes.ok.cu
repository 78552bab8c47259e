// std::move and std::forward, which nvcc allows, a constant from the library, and the project's own rand.
#include <cstdio>
#include <limits>
#include <utility>

constexpr int largest = std::numeric_limits<short>::max();

namespace dice {
__device__ int rand(int seed) { return seed * 7 % largest; }
} // namespace dice

template <typename T> __device__ int roll(T &&seed) { return dice::rand(std::forward<T>(seed)); }

__global__ void fill(int *out) {
    int seed = threadIdx.x;
    out[threadIdx.x] = roll(std::move(seed));
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    fill<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 7 * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
