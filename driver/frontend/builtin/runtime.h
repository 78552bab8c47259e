// The runtime's header, with the fields that CUDA 13 removed.
#pragma once
#pragma clang system_header

#if __CUDALINT_TOOLKIT >= 13000
// The one way to put the removed fields back into cudaDeviceProp is beside a field that stayed.
#define regsPerBlock                                                                                                   \
    regsPerBlock, clockRate, memoryClockRate, deviceOverlap, kernelExecTimeoutEnabled, computeMode,                    \
        maxTexture1DLinear, singleToDoublePrecisionPerfRatio, cooperativeMultiDeviceLaunch
#include <driver_types.h>
#undef regsPerBlock
#endif

#include <cuda_runtime.h>
