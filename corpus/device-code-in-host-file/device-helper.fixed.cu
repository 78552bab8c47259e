// A device function that uses a built-in variable, ahead of its kernel, in a file for the host compiler.
#include <cstdio>
#include <cuda_runtime.h>

__device__ int globalIndex() { return blockIdx.x * blockDim.x + threadIdx.x; }

template <typename T> __global__ void number(T *out) { out[globalIndex()] = globalIndex(); }

int main() {
    int out[64] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    number<<<2, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 64; ++i) wrong += out[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
