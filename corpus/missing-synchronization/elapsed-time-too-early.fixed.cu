// The time between two events is read before the second has happened.
#include <cstdio>

__host__ __device__ unsigned scramble(unsigned x) {
    for (int r = 0; r < (1 << 20); ++r) { x ^= x << 13; x ^= x >> 17; x ^= x << 5; }
    return x;
}

__global__ void digest(unsigned *result, unsigned seed) { *result = scramble(seed); }

int main() {
    unsigned result = 0, *d_result;
    float milliseconds = 0;
    cudaEvent_t start, stop;
    cudaEventCreate(&start);
    cudaEventCreate(&stop);
    cudaMalloc(&d_result, sizeof(unsigned));
    cudaEventRecord(start);
    digest<<<1, 1>>>(d_result, 1);
    cudaEventRecord(stop);
    cudaEventSynchronize(stop);
    cudaEventElapsedTime(&milliseconds, start, stop);
    cudaMemcpy(&result, d_result, sizeof(unsigned), cudaMemcpyDeviceToHost);
    cudaFree(d_result);
    cudaEventDestroy(start);
    cudaEventDestroy(stop);
    int wrong = milliseconds <= 0 || result != scramble(1);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
