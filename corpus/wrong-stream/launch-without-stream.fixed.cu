// The second of two dependent launches leaves out the non-blocking stream of the first.
#include <cstdio>

__host__ __device__ unsigned scramble(unsigned x) {
    for (int r = 0; r < (1 << 20); ++r) { x ^= x << 13; x ^= x >> 17; x ^= x << 5; }
    return x;
}

__global__ void stir(unsigned *values, unsigned salt) { values[threadIdx.x] = scramble(values[threadIdx.x] + salt); }

int main() {
    const int n = 4;
    unsigned values[n], *d_values;
    cudaStream_t stream;
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    cudaMalloc(&d_values, sizeof(values));
    cudaMemsetAsync(d_values, 0, sizeof(values), stream);
    stir<<<1, n, 0, stream>>>(d_values, 1);
    stir<<<1, n, 0, stream>>>(d_values, 2);
    cudaDeviceSynchronize();
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    cudaStreamDestroy(stream);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != scramble(scramble(1) + 2);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
