// The bfloat16 types.
#pragma once

#define __CUDA_BF16_H__
#define __CUDA_BF16_TYPES_EXIST__

#include <cuda_fp16.h>

struct __align__(2) __nv_bfloat16_raw {
    unsigned short x;
};
struct __align__(4) __nv_bfloat162_raw {
    unsigned short x, y;
};
CUDALINT_TYPEDEF(struct, __nv_bfloat16_raw)
CUDALINT_TYPEDEF(struct, __nv_bfloat162_raw)

// C has only the raw types.
#ifdef __cplusplus
struct __align__(2) __nv_bfloat16 {
    CUDALINT_F16_STORAGE(__nv_bfloat16);
#ifndef __CUDA_NO_BFLOAT16_CONVERSIONS__
    __host__ __device__ explicit __nv_bfloat16(__half);
    CUDALINT_F16_IMPLICIT_CONVERSIONS(__nv_bfloat16)
#endif
};
CUDALINT_F16_PAIR(__nv_bfloat16, __nv_bfloat162);

typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;

#ifndef __CUDA_NO_BFLOAT16_OPERATORS__
CUDALINT_F16_OPERATORS(__nv_bfloat16);
#endif
#ifndef __CUDA_NO_BFLOAT162_OPERATORS__
CUDALINT_F16_OPERATORS(__nv_bfloat162);
#endif

CUDALINT_F16_CONVERSIONS(__nv_bfloat16, __nv_bfloat162, bfloat16);
CUDALINT_F16_ARITHMETIC(__nv_bfloat16, __nv_bfloat162);

#ifdef __CUDACC__
CUDALINT_F16_DEVICE(__nv_bfloat16, __nv_bfloat162, bfloat16);
CUDALINT_F16_DIRECTED_FROM_INTEGERS(__device__ __nv_bfloat16, bfloat16);
__device__ __nv_bfloat16 atomicAdd(__nv_bfloat16 *address, __nv_bfloat16 value);
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 800
CUDALINT_F16_FUSED(__nv_bfloat16, __nv_bfloat162);
#endif
#endif

#define CUDART_ZERO_BF16 __ushort_as_bfloat16(0)
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define CUDART_ONE_BF16 __ushort_as_bfloat16(0x3F80)
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16(1)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7F7F)
#define CUDART_INF_BF16 __ushort_as_bfloat16(0x7F80)
#define CUDART_NAN_BF16 __ushort_as_bfloat16(0x7FFF)
#endif
