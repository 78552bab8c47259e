// The header named in comments and a literal, beside other headers that nvcc includes by itself.
#include <cstdio>
#include <cuda_runtime.h>
#include <vector_types.h>
// #include "device_launch_parameters.h"
/*
#include <device_launch_parameters.h>
*/

__global__ void number(int *out) { out[threadIdx.x] = threadIdx.x; }

int main() {
    puts("no need for #include <device_launch_parameters.h>");
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    number<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
