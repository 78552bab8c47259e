// Reading texture objects, and reading and writing surface objects.
#pragma once

#include <cudalint/runtime/textures.h>

// Every read either returns its result or stores it through a pointer.
#define CUDALINT_TEXTURE(name, ...)                                                                                    \
    template <class T> __device__ T name(cudaTextureObject_t object, __VA_ARGS__);                                     \
    template <class T> __device__ void name(T *result, cudaTextureObject_t object, __VA_ARGS__)
#define CUDALINT_SPARSE(name, ...)                                                                                     \
    CUDALINT_TEXTURE(name, __VA_ARGS__);                                                                               \
    CUDALINT_TEXTURE(name, __VA_ARGS__, bool *isResident)
#define CUDALINT_SHAPE(declare, name, Gradient, ...)                                                                   \
    declare(name, __VA_ARGS__);                                                                                        \
    declare(name##Lod, __VA_ARGS__, float level);                                                                      \
    declare(name##Grad, __VA_ARGS__, Gradient dx, Gradient dy)

CUDALINT_TEXTURE(tex1Dfetch, int x);
CUDALINT_SHAPE(CUDALINT_TEXTURE, tex1D, float, float x);
CUDALINT_SHAPE(CUDALINT_TEXTURE, tex1DLayered, float, float x, int layer);
CUDALINT_SHAPE(CUDALINT_SPARSE, tex2D, float2, float x, float y);
CUDALINT_SHAPE(CUDALINT_SPARSE, tex2DLayered, float2, float x, float y, int layer);
CUDALINT_SHAPE(CUDALINT_SPARSE, tex3D, float4, float x, float y, float z);
CUDALINT_SHAPE(CUDALINT_TEXTURE, texCubemap, float4, float x, float y, float z);
CUDALINT_SHAPE(CUDALINT_TEXTURE, texCubemapLayered, float4, float x, float y, float z, int layer);
CUDALINT_TEXTURE(tex2Dgather, float x, float y, int component = 0);
CUDALINT_TEXTURE(tex2Dgather, float x, float y, bool *isResident, int component = 0);

#define CUDALINT_PLACE(...) cudaSurfaceObject_t object, __VA_ARGS__, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap
#define CUDALINT_SURFACE(name, ...)                                                                                    \
    template <class T> __device__ T name##read(CUDALINT_PLACE(__VA_ARGS__));                                           \
    template <class T> __device__ void name##read(T *result, CUDALINT_PLACE(__VA_ARGS__));                             \
    template <class T> __device__ void name##write(T value, CUDALINT_PLACE(__VA_ARGS__))

CUDALINT_SURFACE(surf1D, int x);
CUDALINT_SURFACE(surf1DLayered, int x, int layer);
CUDALINT_SURFACE(surf2D, int x, int y);
CUDALINT_SURFACE(surf2DLayered, int x, int y, int layer);
CUDALINT_SURFACE(surf3D, int x, int y, int z);
CUDALINT_SURFACE(surfCubemap, int x, int y, int face);
CUDALINT_SURFACE(surfCubemapLayered, int x, int y, int layerFace);

#undef CUDALINT_TEXTURE
#undef CUDALINT_SPARSE
#undef CUDALINT_SHAPE
#undef CUDALINT_PLACE
#undef CUDALINT_SURFACE
