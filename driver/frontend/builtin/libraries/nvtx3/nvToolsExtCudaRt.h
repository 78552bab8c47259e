// NVTX's names for the runtime's objects.
#pragma once

#include "nvToolsExt.h"
#include <cuda.h>
#include <cuda_runtime_api.h>

void nvtxNameCudaDeviceA(int, const char *), nvtxNameCudaStreamA(cudaStream_t, const char *),
    nvtxNameCudaEventA(cudaEvent_t, const char *);
