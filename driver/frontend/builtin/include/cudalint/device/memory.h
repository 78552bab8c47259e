// Loads and stores with cache hints, and address-space tests and conversions.
#pragma once

#include <vector_types.h>

// Stays defined for the 16-bit float types.
#define CUDALINT_CACHE_HINTS(T)                                                                                        \
    __device__ T __ldg(const T *address), __ldca(const T *address), __ldcg(const T *address);                          \
    __device__ T __ldcs(const T *address), __ldlu(const T *address), __ldcv(const T *address);                         \
    __device__ void __stwb(T *address, T value), __stcg(T *address, T value);                                          \
    __device__ void __stcs(T *address, T value), __stwt(T *address, T value)
#define CUDALINT_SIGNS(T)                                                                                              \
    CUDALINT_CACHE_HINTS(signed T);                                                                                    \
    CUDALINT_CACHE_HINTS(unsigned T)
#define CUDALINT_VECTOR_SIGNS(T)                                                                                       \
    CUDALINT_CACHE_HINTS(T);                                                                                           \
    CUDALINT_CACHE_HINTS(u##T)

CUDALINT_CACHE_HINTS(char);
CUDALINT_SIGNS(char);
CUDALINT_SIGNS(short);
CUDALINT_SIGNS(int);
CUDALINT_SIGNS(long);
CUDALINT_SIGNS(long long);
CUDALINT_VECTOR_SIGNS(char2);
CUDALINT_VECTOR_SIGNS(char4);
CUDALINT_VECTOR_SIGNS(short2);
CUDALINT_VECTOR_SIGNS(short4);
CUDALINT_VECTOR_SIGNS(int2);
CUDALINT_VECTOR_SIGNS(int4);
CUDALINT_VECTOR_SIGNS(longlong2);
CUDALINT_CACHE_HINTS(float);
CUDALINT_CACHE_HINTS(float2);
CUDALINT_CACHE_HINTS(float4);
CUDALINT_CACHE_HINTS(double);
CUDALINT_CACHE_HINTS(double2);

#define CUDALINT_SPACE(Name, name)                                                                                     \
    __device__ unsigned __is##Name(const void *address);                                                               \
    __device__ size_t __cvta_generic_to_##name(const void *address);                                                   \
    __device__ void *__cvta_##name##_to_generic(size_t address)
CUDALINT_SPACE(Global, global);
CUDALINT_SPACE(Shared, shared);
CUDALINT_SPACE(Constant, constant);
CUDALINT_SPACE(Local, local);
CUDALINT_SPACE(GridConstant, grid_constant);

#undef CUDALINT_SIGNS
#undef CUDALINT_VECTOR_SIGNS
#undef CUDALINT_SPACE

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 900
__device__ unsigned __isCtaShared(const void *address);
__device__ unsigned __isClusterShared(const void *address);
__device__ unsigned __cluster_query_shared_rank(const void *address);
__device__ void *__cluster_map_shared_rank(const void *address, unsigned blockRank);
__device__ uint2 __cluster_map_shared_multicast(const void *address, unsigned blockMask);
#endif
