#pragma once
#include <cuda_runtime.h>

void launchScale(float *values, int n);
