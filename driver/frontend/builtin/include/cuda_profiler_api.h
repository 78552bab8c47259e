// Starting and stopping the profiler.
#pragma once

#define __CUDA_PROFILER_API_H__

#include <cuda_runtime_api.h>

CUDALINT_BEGIN_C
__host__ cudaError_t cudaProfilerStart(void);
__host__ cudaError_t cudaProfilerStop(void);
CUDALINT_END_C
