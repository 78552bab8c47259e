// Runtime calls, CUDA's types and a function for both sides, which the host compiler takes.
#include <cstdio>
#include <cuda_runtime.h>

__host__ __device__ inline int cellsOf(dim3 shape) { return shape.x * shape.y; }

int main() {
    const dim3 gridDim(2), blockDim(4, 4);
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    cudaMemset(d_out, 0xFF, cellsOf(gridDim) * cellsOf(blockDim) * sizeof(int));
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != -1;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
