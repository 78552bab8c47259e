// Starting and stopping the profiler.
#pragma once

#define __CUDA_PROFILER_API_H__

#include <cuda_runtime_api.h>

extern "C" {
__host__ cudaError_t cudaProfilerStart();
__host__ cudaError_t cudaProfilerStop();
}
