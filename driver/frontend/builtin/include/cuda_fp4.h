// The 4-bit floating-point types.
#pragma once

#define __CUDA_FP4_H__
#define __CUDA_FP4_TYPES_EXIST__

#include <cuda_fp8.h>

typedef unsigned char __nv_fp4_storage_t, __nv_fp4x2_storage_t;
typedef unsigned short __nv_fp4x4_storage_t;
enum __nv_fp4_interpretation_t { __NV_E2M1 };
CUDALINT_TYPEDEF(enum, __nv_fp4_interpretation_t)

#define CUDALINT_NARROW(Result, name, From)                                                                            \
    __host__ __device__ Result name(From, __nv_fp4_interpretation_t, enum cudaRoundMode)
CUDALINT_NARROW(__nv_fp4_storage_t, __nv_cvt_float_to_fp4, float);
CUDALINT_NARROW(__nv_fp4_storage_t, __nv_cvt_double_to_fp4, double);
CUDALINT_NARROW(__nv_fp4_storage_t, __nv_cvt_halfraw_to_fp4, __half_raw);
CUDALINT_NARROW(__nv_fp4_storage_t, __nv_cvt_bfloat16raw_to_fp4, __nv_bfloat16_raw);
CUDALINT_NARROW(__nv_fp4x2_storage_t, __nv_cvt_float2_to_fp4x2, float2);
CUDALINT_NARROW(__nv_fp4x2_storage_t, __nv_cvt_double2_to_fp4x2, double2);
CUDALINT_NARROW(__nv_fp4x2_storage_t, __nv_cvt_halfraw2_to_fp4x2, __half2_raw);
CUDALINT_NARROW(__nv_fp4x2_storage_t, __nv_cvt_bfloat16raw2_to_fp4x2, __nv_bfloat162_raw);
#undef CUDALINT_NARROW
__host__ __device__ __half_raw __nv_cvt_fp4_to_halfraw(__nv_fp4_storage_t, __nv_fp4_interpretation_t);
__host__ __device__ __half2_raw __nv_cvt_fp4x2_to_halfraw2(__nv_fp4x2_storage_t, __nv_fp4_interpretation_t);

#ifdef __cplusplus
// Each type converts explicitly to and from as many floats, and from any other numbers.
#define CUDALINT_PACKED(Name, Storage, Floats)                                                                         \
    struct Name {                                                                                                      \
        Storage __x;                                                                                                   \
        Name() = default;                                                                                              \
        template <class... Numbers> __host__ __device__ explicit Name(Numbers...);                                     \
        __host__ __device__ explicit operator Floats() const;                                                          \
    }
CUDALINT_PACKED(__nv_fp4_e2m1, __nv_fp4_storage_t, float);
CUDALINT_PACKED(__nv_fp4x2_e2m1, __nv_fp4x2_storage_t, float2);
CUDALINT_PACKED(__nv_fp4x4_e2m1, __nv_fp4x4_storage_t, float4);
#undef CUDALINT_PACKED
#endif
