// Everything that nvcc declares before the first line of a file.
#pragma once

#define __CUDA_RUNTIME_H__

#include <cuda_runtime_api.h>
#include <library_types.h>
#include <vector_functions.h>

#ifdef __cplusplus
#include <cudalint/runtime/overloads.h>
#include <utility>
#endif

#ifdef __CUDACC__
#include <device_functions.h>
#include <device_launch_parameters.h>
#ifdef __CUDACC_EXTENDED_LAMBDA__
#include <functional>
#endif
#endif
