// The half-precision types.
#pragma once

#define __CUDA_FP16_H__
#define __CUDA_FP16_TYPES_EXIST__

#include <cudalint/float16.h>

struct __align__(2) __half_raw {
    unsigned short x;
};
struct __align__(4) __half2_raw {
    unsigned short x, y;
};
CUDALINT_TYPEDEF(struct, __half_raw)
CUDALINT_TYPEDEF(struct, __half2_raw)

// C has only the raw types.
#ifdef __cplusplus
struct __nv_bfloat16;

struct __align__(2) __half {
    CUDALINT_F16_STORAGE(__half);
#ifndef __CUDA_NO_HALF_CONVERSIONS__
    __host__ __device__ explicit __half(__nv_bfloat16);
    CUDALINT_F16_IMPLICIT_CONVERSIONS(__half)
#endif
};
CUDALINT_F16_PAIR(__half, __half2);

#ifndef CUDA_NO_HALF
typedef __half half, nv_half, __nv_half;
typedef __half2 half2, nv_half2, __nv_half2;
typedef __half_raw __nv_half_raw;
typedef __half2_raw __nv_half2_raw;
#endif

#ifndef __CUDA_NO_HALF_OPERATORS__
CUDALINT_F16_OPERATORS(__half);
#endif
#ifndef __CUDA_NO_HALF2_OPERATORS__
CUDALINT_F16_OPERATORS(__half2);
#endif

CUDALINT_F16_CONVERSIONS(__half, __half2, half);
CUDALINT_F16_DIRECTED_FROM_INTEGERS(__host__ __device__ __half, half);
CUDALINT_F16_ARITHMETIC(__half, __half2);

#ifdef __CUDACC__
CUDALINT_F16_DEVICE(__half, __half2, half);
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 530
CUDALINT_F16_FUSED(__half, __half2);
#endif
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 700
__device__ __half atomicAdd(__half *address, __half value);
#endif
#endif

#define CUDART_ZERO_FP16 __ushort_as_half(0)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_ONE_FP16 __ushort_as_half(0x3C00)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(1)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7BFF)
#define CUDART_INF_FP16 __ushort_as_half(0x7C00)
#define CUDART_NAN_FP16 __ushort_as_half(0x7FFF)
#endif
