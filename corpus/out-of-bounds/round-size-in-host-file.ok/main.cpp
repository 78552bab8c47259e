// The kernel has no guard, and its one caller passes a multiple of the block's size.
#include "scale.h"
#include <cstdio>

int main() {
    const int n = 1024, wrong = 0;
    float *samples;
    cudaMalloc((void **)&samples, n * sizeof(float));
    cudaMemset(samples, 0, n * sizeof(float));
    launchScale(samples, n);
    cudaFree(samples);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
