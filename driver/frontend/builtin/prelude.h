// Included before every CUDA file. It makes Clang see the code as nvcc does.
//
// Clang overloads functions on their execution space, and nvcc does not. So every function is made callable from
// everywhere, and the qualifiers become annotations that the checks judge by nvcc's rules.
#pragma once
#pragma clang system_header
#pragma clang force_cuda_host_device begin

#define __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__
#include <crt/host_defines.h>
#undef __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__

#undef __location__
#define __location__(space) __attribute__((__cudalint_##space))
#define __cudalint_global global
#define __cudalint_host annotate("host")
#define __cudalint_device annotate("device")
#define __cudalint_constant annotate("constant")
#define __cudalint_managed annotate("managed")
#define __cudalint_shared cudalint_shared

#undef __launch_bounds__
#define __launch_bounds__(...) __attribute__((annotate("launch_bounds", __VA_ARGS__)))
#undef __cluster_dims__
#define __cluster_dims__(...) __attribute__((annotate("cluster_dims")))

// Traits that are built into nvcc.
#define __nv_is_extended_device_lambda_closure_type(...) false
#define __nv_is_extended_host_device_lambda_closure_type(...) false
#define __nv_is_extended_device_lambda_with_preserved_return_type(...) false

#if __CUDACC_VER_MAJOR__ >= 13
// The one way to put the removed fields back into cudaDeviceProp is beside a field that stayed.
#define regsPerBlock                                                                                                   \
    regsPerBlock, clockRate, memoryClockRate, deviceOverlap, kernelExecTimeoutEnabled, computeMode,                    \
        maxTexture1DLinear, singleToDoublePrecisionPerfRatio, cooperativeMultiDeviceLaunch
#include <driver_types.h>
#undef regsPerBlock
#endif

#include <cuda_runtime.h>

#include "removed.h"
