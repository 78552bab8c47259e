#include "scale.h"

__global__ void scale(float *values) { values[blockIdx.x * blockDim.x + threadIdx.x] *= 2; }

void launchScale(float *values, int n) { scale<<<(n + 127) / 128, 128>>>(values); }
