// Fast, explicitly rounded and bit-casting floating-point intrinsics.
#pragma once

#include <cudalint/device/c_library.h>
#include <vector_types.h>

#define CUDALINT_ROUNDED(Result, name, ...)                                                                            \
    __device__ Result name##_rn(__VA_ARGS__);                                                                          \
    __device__ Result name##_rz(__VA_ARGS__);                                                                          \
    __device__ Result name##_ru(__VA_ARGS__);                                                                          \
    __device__ Result name##_rd(__VA_ARGS__)
#define CUDALINT_ARITHMETIC(T, prefix)                                                                                 \
    CUDALINT_ROUNDED(T, prefix##add, T, T);                                                                            \
    CUDALINT_ROUNDED(T, prefix##sub, T, T);                                                                            \
    CUDALINT_ROUNDED(T, prefix##mul, T, T);                                                                            \
    CUDALINT_ROUNDED(T, prefix##div, T, T);                                                                            \
    CUDALINT_ROUNDED(T, prefix##rcp, T);                                                                               \
    CUDALINT_ROUNDED(T, prefix##sqrt, T)
#define CUDALINT_CONVERSIONS(T)                                                                                        \
    CUDALINT_ROUNDED(int, __##T##2int, T);                                                                             \
    CUDALINT_ROUNDED(unsigned, __##T##2uint, T);                                                                       \
    CUDALINT_ROUNDED(long long, __##T##2ll, T);                                                                        \
    CUDALINT_ROUNDED(unsigned long long, __##T##2ull, T);                                                              \
    CUDALINT_ROUNDED(T, __ll2##T, long long);                                                                          \
    CUDALINT_ROUNDED(T, __ull2##T, unsigned long long)

extern "C" {
CUDALINT_ARITHMETIC(float, __f);
CUDALINT_ARITHMETIC(double, __d);
CUDALINT_ROUNDED(float, __fmaf, float, float, float);
CUDALINT_ROUNDED(float, __fmaf_ieee, float, float, float);
CUDALINT_ROUNDED(double, __fma, double, double, double);
__device__ float __frsqrt_rn(float);
__device__ float __fdividef(float, float);
__device__ float __saturatef(float);

// glibc declares these names too.
__device__ float __sinf(float) CUDALINT_NOTHROW;
__device__ float __cosf(float) CUDALINT_NOTHROW;
__device__ float __tanf(float) CUDALINT_NOTHROW;
__device__ float __tanhf(float) CUDALINT_NOTHROW;
__device__ float __expf(float) CUDALINT_NOTHROW;
__device__ float __exp10f(float) CUDALINT_NOTHROW;
__device__ float __logf(float) CUDALINT_NOTHROW;
__device__ float __log2f(float) CUDALINT_NOTHROW;
__device__ float __log10f(float) CUDALINT_NOTHROW;
__device__ float __powf(float, float) CUDALINT_NOTHROW;
__device__ void __sincosf(float, float *, float *) CUDALINT_NOTHROW;

CUDALINT_CONVERSIONS(float);
CUDALINT_CONVERSIONS(double);
CUDALINT_ROUNDED(float, __int2float, int);
CUDALINT_ROUNDED(float, __uint2float, unsigned);
CUDALINT_ROUNDED(float, __double2float, double);
__device__ double __int2double_rn(int);
__device__ double __uint2double_rn(unsigned);

__device__ int __float_as_int(float);
__device__ unsigned __float_as_uint(float);
__device__ float __int_as_float(int);
__device__ float __uint_as_float(unsigned);
__device__ long long __double_as_longlong(double);
__device__ double __longlong_as_double(long long);
__device__ int __double2hiint(double);
__device__ int __double2loint(double);
__device__ double __hiloint2double(int high, int low);
}

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 1000
CUDALINT_ROUNDED(float2, __fadd2, float2, float2);
CUDALINT_ROUNDED(float2, __fmul2, float2, float2);
CUDALINT_ROUNDED(float2, __ffma2, float2, float2, float2);
#endif

#undef CUDALINT_ROUNDED
#undef CUDALINT_ARITHMETIC
#undef CUDALINT_CONVERSIONS
