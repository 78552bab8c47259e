// The 8-bit floating-point types.
#pragma once

#define __CUDA_FP8_H__
#define __CUDA_FP8_TYPES_EXIST__

#include <cuda_bf16.h>
#include <cuda_runtime_api.h>

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned __nv_fp8x4_storage_t;
enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE };
CUDALINT_TYPEDEF(enum, __nv_saturation_t)
enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 };
CUDALINT_TYPEDEF(enum, __nv_fp8_interpretation_t)

#define CUDALINT_NARROW(Result, name, From)                                                                            \
    __host__ __device__ Result name(From, __nv_saturation_t, __nv_fp8_interpretation_t)
CUDALINT_NARROW(__nv_fp8_storage_t, __nv_cvt_float_to_fp8, float);
CUDALINT_NARROW(__nv_fp8_storage_t, __nv_cvt_double_to_fp8, double);
CUDALINT_NARROW(__nv_fp8_storage_t, __nv_cvt_halfraw_to_fp8, __half_raw);
CUDALINT_NARROW(__nv_fp8_storage_t, __nv_cvt_bfloat16raw_to_fp8, __nv_bfloat16_raw);
CUDALINT_NARROW(__nv_fp8x2_storage_t, __nv_cvt_float2_to_fp8x2, float2);
CUDALINT_NARROW(__nv_fp8x2_storage_t, __nv_cvt_double2_to_fp8x2, double2);
CUDALINT_NARROW(__nv_fp8x2_storage_t, __nv_cvt_halfraw2_to_fp8x2, __half2_raw);
CUDALINT_NARROW(__nv_fp8x2_storage_t, __nv_cvt_bfloat16raw2_to_fp8x2, __nv_bfloat162_raw);
__host__ __device__ __half_raw __nv_cvt_fp8_to_halfraw(__nv_fp8_storage_t, __nv_fp8_interpretation_t);
__host__ __device__ __half2_raw __nv_cvt_fp8x2_to_halfraw2(__nv_fp8x2_storage_t, __nv_fp8_interpretation_t);
__host__ __device__ __nv_bfloat16_raw __nv_cvt_e8m0_to_bf16raw(__nv_fp8_storage_t);
__host__ __device__ __nv_bfloat162_raw __nv_cvt_e8m0x2_to_bf162raw(__nv_fp8x2_storage_t);
__host__ __device__ __nv_fp8_storage_t __nv_cvt_float_to_e8m0(float, __nv_saturation_t, enum cudaRoundMode);
__host__ __device__ __nv_fp8_storage_t __nv_cvt_double_to_e8m0(double, __nv_saturation_t, enum cudaRoundMode);
__host__ __device__ __nv_fp8_storage_t __nv_cvt_bfloat16raw_to_e8m0(__nv_bfloat16_raw, __nv_saturation_t,
                                                                    enum cudaRoundMode);

#ifdef __cplusplus
#define CUDALINT_CAST(T, Other)                                                                                        \
    __host__ __device__ explicit T(Other);                                                                             \
    __host__ __device__ explicit operator Other() const
#define CUDALINT_SIGNS(T, Integer)                                                                                     \
    CUDALINT_CAST(T, Integer);                                                                                         \
    CUDALINT_CAST(T, unsigned Integer)
#define CUDALINT_FORMAT(T, T2, T4)                                                                                     \
    struct T {                                                                                                         \
        __nv_fp8_storage_t __x;                                                                                        \
        T() = default;                                                                                                 \
        CUDALINT_CAST(T, __half);                                                                                      \
        CUDALINT_CAST(T, __nv_bfloat16);                                                                               \
        CUDALINT_CAST(T, float);                                                                                       \
        CUDALINT_CAST(T, double);                                                                                      \
        CUDALINT_SIGNS(T, short);                                                                                      \
        CUDALINT_SIGNS(T, int);                                                                                        \
        CUDALINT_SIGNS(T, long);                                                                                       \
        CUDALINT_SIGNS(T, long long);                                                                                  \
        __host__ __device__ explicit operator bool() const;                                                            \
        __host__ __device__ explicit operator char() const;                                                            \
        __host__ __device__ explicit operator signed char() const;                                                     \
        __host__ __device__ explicit operator unsigned char() const;                                                   \
    };                                                                                                                 \
    struct T2 {                                                                                                        \
        __nv_fp8x2_storage_t __x;                                                                                      \
        T2() = default;                                                                                                \
        CUDALINT_CAST(T2, __half2);                                                                                    \
        CUDALINT_CAST(T2, float2);                                                                                     \
        __host__ __device__ explicit T2(__nv_bfloat162);                                                               \
        __host__ __device__ explicit T2(double2);                                                                      \
    };                                                                                                                 \
    struct T4 {                                                                                                        \
        __nv_fp8x4_storage_t __x;                                                                                      \
        T4() = default;                                                                                                \
        CUDALINT_CAST(T4, float4);                                                                                     \
        __host__ __device__ explicit T4(__half2, __half2);                                                             \
        __host__ __device__ explicit T4(__nv_bfloat162, __nv_bfloat162);                                               \
        __host__ __device__ explicit T4(double4);                                                                      \
    }
CUDALINT_FORMAT(__nv_fp8_e4m3, __nv_fp8x2_e4m3, __nv_fp8x4_e4m3);
CUDALINT_FORMAT(__nv_fp8_e5m2, __nv_fp8x2_e5m2, __nv_fp8x4_e5m2);
CUDALINT_FORMAT(__nv_fp8_e8m0, __nv_fp8x2_e8m0, __nv_fp8x4_e8m0);
#endif

#undef CUDALINT_NARROW
#undef CUDALINT_CAST
#undef CUDALINT_SIGNS
#undef CUDALINT_FORMAT
