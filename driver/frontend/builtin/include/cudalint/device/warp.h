// Warp votes, shuffles, matches and reductions.
#pragma once

#include <crt/host_defines.h>

__device__ void __syncwarp(unsigned mask = 0xFFFFFFFF);
__device__ unsigned __activemask();
__device__ unsigned __ballot_sync(unsigned mask, int predicate);
__device__ int __all_sync(unsigned mask, int predicate);
__device__ int __any_sync(unsigned mask, int predicate);
__device__ int __uni_sync(unsigned mask, int predicate);

// Stays defined for the 16-bit float types.
#define CUDALINT_SHUFFLES(T)                                                                                           \
    __device__ T __shfl_sync(unsigned mask, T value, int lane, int width = 32);                                        \
    __device__ T __shfl_up_sync(unsigned mask, T value, unsigned delta, int width = 32);                               \
    __device__ T __shfl_down_sync(unsigned mask, T value, unsigned delta, int width = 32);                             \
    __device__ T __shfl_xor_sync(unsigned mask, T value, int laneMask, int width = 32)
#define CUDALINT_MATCHES(T)                                                                                            \
    __device__ unsigned __match_any_sync(unsigned mask, T value);                                                      \
    __device__ unsigned __match_all_sync(unsigned mask, T value, int *allEqual)
#define CUDALINT_EACH_TYPE(declare)                                                                                    \
    declare(int);                                                                                                      \
    declare(unsigned);                                                                                                 \
    declare(long);                                                                                                     \
    declare(unsigned long);                                                                                            \
    declare(long long);                                                                                                \
    declare(unsigned long long);                                                                                       \
    declare(float);                                                                                                    \
    declare(double)

CUDALINT_EACH_TYPE(CUDALINT_SHUFFLES);

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 700
CUDALINT_EACH_TYPE(CUDALINT_MATCHES);
#endif

#undef CUDALINT_MATCHES
#undef CUDALINT_EACH_TYPE

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 800
__device__ int __reduce_add_sync(unsigned mask, int value);
__device__ int __reduce_min_sync(unsigned mask, int value);
__device__ int __reduce_max_sync(unsigned mask, int value);
__device__ unsigned __reduce_add_sync(unsigned mask, unsigned value);
__device__ unsigned __reduce_min_sync(unsigned mask, unsigned value);
__device__ unsigned __reduce_max_sync(unsigned mask, unsigned value);
__device__ unsigned __reduce_and_sync(unsigned mask, unsigned value);
__device__ unsigned __reduce_or_sync(unsigned mask, unsigned value);
__device__ unsigned __reduce_xor_sync(unsigned mask, unsigned value);
#endif
