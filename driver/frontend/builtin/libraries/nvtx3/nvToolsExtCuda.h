// NVTX's names for the driver's objects.
#pragma once

#include "nvToolsExt.h"
#include <cuda.h>

void nvtxNameCuDeviceA(CUdevice, const char *), nvtxNameCuContextA(CUcontext, const char *),
    nvtxNameCuStreamA(CUstream, const char *), nvtxNameCuEventA(CUevent, const char *);
