// The header included only for an editor or for another compiler.
#include <cstdio>
#ifdef __INTELLISENSE__
#include "device_launch_parameters.h"
#endif
#ifndef __CUDACC__
#include <device_launch_parameters.h>
#endif

__global__ void number(int *out) { out[threadIdx.x] = threadIdx.x; }

int main() {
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
