// Every function that device code can call without an include.
#pragma once

#include <cuda_runtime_api.h>

#ifdef __CUDACC__
#define __DEVICE_FUNCTIONS_H__

// First, since it must precede <stdlib.h>.
#include <cudalint/device/math.h>

#include <cudalint/device/atomics.h>
#include <cudalint/device/barriers.h>
#include <cudalint/device/c_library.h>
#include <cudalint/device/floating_point.h>
#include <cudalint/device/integer.h>
#include <cudalint/device/memory.h>
#include <cudalint/device/simd.h>
#include <cudalint/device/textures.h>
#include <cudalint/device/warp.h>
#endif
