// Asynchronous copies from global to shared memory.
#pragma once

#include <crt/host_defines.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __CUDACC__
__device__ void __pipeline_memcpy_async(void *shared, const void *global, size_t bytes, size_t zeroedBytes = 0);
__device__ void __pipeline_commit();
__device__ void __pipeline_wait_prior(size_t stages);
#endif
