// The runtime's C interface.
#pragma once

// Projects test the toolkit's include guards to learn which headers are in use.
#define __CUDA_RUNTIME_API_H__
#define __DRIVER_TYPES_H__
#define __TEXTURE_TYPES_H__
#define __SURFACE_TYPES_H__

#define CUDART_VERSION 13000
#define __CUDART_API_VERSION CUDART_VERSION

#include <cudalint/device/runtime.h>
#include <cudalint/runtime/arrays.h>
#include <cudalint/runtime/copies.h>
#include <cudalint/runtime/device_properties.h>
#include <cudalint/runtime/devices.h>
#include <cudalint/runtime/errors.h>
#include <cudalint/runtime/graph_nodes.h>
#include <cudalint/runtime/graphs.h>
#include <cudalint/runtime/interop.h>
#include <cudalint/runtime/ipc.h>
#include <cudalint/runtime/launch.h>
#include <cudalint/runtime/libraries.h>
#include <cudalint/runtime/managed.h>
#include <cudalint/runtime/memory.h>
#include <cudalint/runtime/notifications.h>
#include <cudalint/runtime/pools.h>
#include <cudalint/runtime/streams.h>
#include <cudalint/runtime/textures.h>
#include <device_types.h>
