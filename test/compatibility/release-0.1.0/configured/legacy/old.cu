#include <cstdio>
#include <legacy.h>

#if __CUDA_ARCH__ == 750
__global__ void show(float x) { printf("%d", x); }
#endif

__global__ void pick(int *out, int row, int column) { out[row, column] = 1; }

__global__ void fill(int *out) { out[threadIdx.x] = 1; }

void run() {
    int *out;
    grab((void **)&out, 8 * sizeof(int));
    fill<<<1, 16>>>(out);
    cudaDeviceSynchronize();
}

#ifndef LEGACY
dim3 shape() { return (4, 2); }
#endif
