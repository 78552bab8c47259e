#pragma once
#include <cuda_runtime.h>

void launchScale(dim3 grid, dim3 block, float *values, int n);
