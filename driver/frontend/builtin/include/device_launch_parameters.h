// The built-in variables.
#pragma once

#define __DEVICE_LAUNCH_PARAMETERS_H__

#include <vector_types.h>

CUDALINT_BEGIN_C
extern const uint3 threadIdx, blockIdx;
extern const dim3 blockDim, gridDim;
extern const int warpSize;
CUDALINT_END_C
