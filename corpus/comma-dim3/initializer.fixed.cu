// A dim3 initialised from a parenthesised pair, of which only the last value counts.
#include <cstdio>

__global__ void area(int *out) {
    if (threadIdx.x == 0 && threadIdx.y == 0) *out = blockDim.x * blockDim.y;
}

int main() {
    int threads[1] = {}, *d_threads;
    cudaMalloc(&d_threads, sizeof(threads));
    dim3 block = dim3(8, 4);
    area<<<1, block>>>(d_threads);
    cudaMemcpy(threads, d_threads, sizeof(threads), cudaMemcpyDeviceToHost);
    cudaFree(d_threads);
    int wrong = threads[0] != 32;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
