#include "scale.h"

__global__ void scale(float *values, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i <= n) values[i] *= 2; // expect: out-of-bounds
}

void launchScale(dim3 grid, dim3 block, float *values, int n) { scale<<<grid, block>>>(values, n); }
