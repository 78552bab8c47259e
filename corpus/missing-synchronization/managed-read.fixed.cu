// The host reads managed memory while the kernel that writes it is still running.
#include <cstdio>

__host__ __device__ unsigned scramble(unsigned x) {
    for (int r = 0; r < (1 << 20); ++r) { x ^= x << 13; x ^= x >> 17; x ^= x << 5; }
    return x;
}

__global__ void digest(unsigned *result, unsigned seed) { *result = scramble(scramble(scramble(seed))); }

int main() {
    const unsigned expected = scramble(scramble(scramble(1)));
    unsigned *result;
    cudaMallocManaged(&result, sizeof(unsigned));
    *result = 0;
    digest<<<1, 1>>>(result, 1);
    cudaDeviceSynchronize();
    int wrong = *result != expected;
    cudaFree(result);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
