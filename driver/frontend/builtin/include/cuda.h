// The commonly used part of the driver API.
#pragma once

#define __cuda_cuda_h__
#define CUDA_VERSION 13000
#define CUDAAPI
#define CUDA_CB

#include <cudalint/driver/contexts.h>
#include <cudalint/driver/copies.h>
#include <cudalint/driver/devices.h>
#include <cudalint/driver/graphics.h>
#include <cudalint/driver/launch.h>
#include <cudalint/driver/modules.h>
#include <cudalint/driver/pools.h>
#include <cudalint/driver/streams.h>
#include <cudalint/driver/tensor_maps.h>
#include <cudalint/driver/textures.h>
#include <cudalint/driver/virtual_memory.h>
