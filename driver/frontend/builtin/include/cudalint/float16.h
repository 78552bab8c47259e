// The interface that half and bfloat16 share, as macros that each of their headers expands.
#pragma once

#include <vector_functions.h>

#ifdef __cplusplus
#include <utility>
#endif

#ifdef __CUDACC__
#include <cudalint/device/memory.h>
#include <cudalint/device/warp.h>
#endif

// Throughout, T is the scalar type, T2 the pair, and stem the type's part in function names.

#define CUDALINT_F16_STORAGE(T)                                                                                        \
protected:                                                                                                             \
    unsigned short __x;                                                                                                \
                                                                                                                       \
public:                                                                                                                \
    T() = default;                                                                                                     \
    __host__ __device__ constexpr T(const T##_raw &raw) : __x(raw.x) {}                                                \
    __host__ __device__ T &operator=(const T##_raw &);                                                                 \
    __host__ __device__ volatile T &operator=(const T##_raw &) volatile;                                               \
    __host__ __device__ volatile T &operator=(const volatile T##_raw &) volatile;                                      \
    __host__ __device__ operator T##_raw() const;                                                                      \
    __host__ __device__ operator T##_raw() const volatile

#define CUDALINT_F16_FROM(T, Number)                                                                                   \
    __host__ __device__ T(Number);                                                                                     \
    __host__ __device__ T &operator=(Number)
#define CUDALINT_F16_INTEGER(T, Integer)                                                                               \
    CUDALINT_F16_FROM(T, Integer);                                                                                     \
    __host__ __device__ operator Integer() const
#define CUDALINT_F16_IMPLICIT_CONVERSIONS(T)                                                                           \
    CUDALINT_F16_FROM(T, float);                                                                                       \
    CUDALINT_F16_FROM(T, double);                                                                                      \
    CUDALINT_F16_INTEGER(T, short);                                                                                    \
    CUDALINT_F16_INTEGER(T, unsigned short);                                                                           \
    CUDALINT_F16_INTEGER(T, int);                                                                                      \
    CUDALINT_F16_INTEGER(T, unsigned);                                                                                 \
    CUDALINT_F16_INTEGER(T, long long);                                                                                \
    CUDALINT_F16_INTEGER(T, unsigned long long);                                                                       \
    __host__ __device__ T(long);                                                                                       \
    __host__ __device__ T(unsigned long);                                                                              \
    __host__ __device__ operator float() const;                                                                        \
    __host__ __device__ operator long() const;                                                                         \
    __host__ __device__ operator unsigned long() const;                                                                \
    __host__ __device__ operator char() const;                                                                         \
    __host__ __device__ operator signed char() const;                                                                  \
    __host__ __device__ operator unsigned char() const;                                                                \
    __host__ __device__ constexpr operator bool() const { return __x % 0x8000 != 0; }

#define CUDALINT_F16_PAIR(T, T2)                                                                                       \
    struct __align__(4) T2 {                                                                                           \
        T x, y;                                                                                                        \
        T2() = default;                                                                                                \
        __host__ __device__ constexpr T2(const T &low, const T &high) : x(low), y(high) {}                             \
        __host__ __device__ T2(const T2##_raw &);                                                                      \
        __host__ __device__ T2 &operator=(const T2##_raw &);                                                           \
        __host__ __device__ operator T2##_raw() const;                                                                 \
    }

#define CUDALINT_F16_OPERATOR(T, op)                                                                                   \
    __host__ __device__ T operator op(const T &, const T &);                                                           \
    __host__ __device__ T &operator op## = (T &, const T &)
#define CUDALINT_F16_OPERATORS(T)                                                                                      \
    CUDALINT_F16_OPERATOR(T, +);                                                                                       \
    CUDALINT_F16_OPERATOR(T, -);                                                                                       \
    CUDALINT_F16_OPERATOR(T, *);                                                                                       \
    CUDALINT_F16_OPERATOR(T, /);                                                                                       \
    __host__ __device__ T operator+(const T &), operator-(const T &);                                                  \
    __host__ __device__ T &operator++(T &), &operator--(T &);                                                          \
    __host__ __device__ T operator++(T &, int), operator--(T &, int);                                                  \
    __host__ __device__ bool operator==(const T &, const T &), operator!=(const T &, const T &);                       \
    __host__ __device__ bool operator<(const T &, const T &), operator<=(const T &, const T &);                        \
    __host__ __device__ bool operator>(const T &, const T &), operator>=(const T &, const T &)

#define CUDALINT_F16_DIRECTED(Result, name, From) Result name##_rz(From), name##_ru(From), name##_rd(From)
// Result includes the execution space, which differs between the two types.
#define CUDALINT_F16_DIRECTED_FROM_INTEGERS(Result, stem)                                                              \
    CUDALINT_F16_DIRECTED(Result, __short2##stem, short);                                                              \
    CUDALINT_F16_DIRECTED(Result, __ushort2##stem, unsigned short);                                                    \
    CUDALINT_F16_DIRECTED(Result, __int2##stem, int);                                                                  \
    CUDALINT_F16_DIRECTED(Result, __uint2##stem, unsigned);                                                            \
    CUDALINT_F16_DIRECTED(Result, __ll2##stem, long long);                                                             \
    CUDALINT_F16_DIRECTED(Result, __ull2##stem, unsigned long long)
#define CUDALINT_F16_CONVERSIONS(T, T2, stem)                                                                          \
    __host__ __device__ T __float2##stem(float), __double2##stem(double);                                              \
    __host__ __device__ float __##stem##2float(T);                                                                     \
    __host__ __device__ T __float2##stem##_rn(float);                                                                  \
    CUDALINT_F16_DIRECTED(__host__ __device__ T, __float2##stem, float);                                               \
    __host__ __device__ T __short2##stem##_rn(short);                                                                  \
    __host__ __device__ T __ushort2##stem##_rn(unsigned short);                                                        \
    __host__ __device__ T __int2##stem##_rn(int);                                                                      \
    __host__ __device__ T __uint2##stem##_rn(unsigned);                                                                \
    __host__ __device__ T __ll2##stem##_rn(long long);                                                                 \
    __host__ __device__ T __ull2##stem##_rn(unsigned long long);                                                       \
    __host__ __device__ signed char __##stem##2char_rz(T);                                                             \
    __host__ __device__ unsigned char __##stem##2uchar_rz(T);                                                          \
    __host__ __device__ short __##stem##2short_rz(T), __##stem##_as_short(T);                                          \
    __host__ __device__ unsigned short __##stem##2ushort_rz(T), __##stem##_as_ushort(T);                               \
    __host__ __device__ int __##stem##2int_rz(T);                                                                      \
    __host__ __device__ unsigned __##stem##2uint_rz(T);                                                                \
    __host__ __device__ long long __##stem##2ll_rz(T);                                                                 \
    __host__ __device__ unsigned long long __##stem##2ull_rz(T);                                                       \
    __host__ __device__ T __short_as_##stem(short), __ushort_as_##stem(unsigned short);                                \
    __host__ __device__ T2 make_##stem##2(T, T), __halves2##stem##2(T, T), __##stem##2##stem##2(T);                    \
    __host__ __device__ T2 __float2##stem##2_rn(float), __floats2##stem##2_rn(float, float);                           \
    __host__ __device__ T2 __float22##stem##2_rn(float2);                                                              \
    __host__ __device__ float2 __##stem##22float2(T2);                                                                 \
    __host__ __device__ float __low2float(T2), __high2float(T2);                                                       \
    __host__ __device__ T __low2##stem(T2), __high2##stem(T2);                                                         \
    __host__ __device__ T2 __low2##stem##2(T2), __high2##stem##2(T2), __lowhigh2highlow(T2);                           \
    __host__ __device__ T2 __lows2##stem##2(T2, T2), __highs2##stem##2(T2, T2)

#define CUDALINT_F16_BINARY(T, T2, name, variant)                                                                      \
    __host__ __device__ T name##variant(T, T);                                                                         \
    __host__ __device__ T2 name##2##variant(T2, T2)
#define CUDALINT_F16_VARIANTS(T, T2, name)                                                                             \
    CUDALINT_F16_BINARY(T, T2, name, );                                                                                \
    CUDALINT_F16_BINARY(T, T2, name, _rn);                                                                             \
    CUDALINT_F16_BINARY(T, T2, name, _sat)
#define CUDALINT_F16_COMPARISON(T, T2, test)                                                                           \
    __host__ __device__ bool __h##test(T, T), __h##test##u(T, T), __hb##test##2(T2, T2), __hb##test##u2(T2, T2);       \
    __host__ __device__ T2 __h##test##2(T2, T2), __h##test##u2(T2, T2);                                                \
    __host__ __device__ unsigned __h##test##2_mask(T2, T2), __h##test##u2_mask(T2, T2)
#define CUDALINT_F16_ARITHMETIC(T, T2)                                                                                 \
    CUDALINT_F16_VARIANTS(T, T2, __hadd);                                                                              \
    CUDALINT_F16_VARIANTS(T, T2, __hsub);                                                                              \
    CUDALINT_F16_VARIANTS(T, T2, __hmul);                                                                              \
    CUDALINT_F16_BINARY(T, T2, __hmin, );                                                                              \
    CUDALINT_F16_BINARY(T, T2, __hmin, _nan);                                                                          \
    CUDALINT_F16_BINARY(T, T2, __hmax, );                                                                              \
    CUDALINT_F16_BINARY(T, T2, __hmax, _nan);                                                                          \
    CUDALINT_F16_COMPARISON(T, T2, eq);                                                                                \
    CUDALINT_F16_COMPARISON(T, T2, ne);                                                                                \
    CUDALINT_F16_COMPARISON(T, T2, lt);                                                                                \
    CUDALINT_F16_COMPARISON(T, T2, le);                                                                                \
    CUDALINT_F16_COMPARISON(T, T2, gt);                                                                                \
    CUDALINT_F16_COMPARISON(T, T2, ge);                                                                                \
    __host__ __device__ T __hdiv(T, T), __habs(T), __hneg(T);                                                          \
    __host__ __device__ T2 __h2div(T2, T2), __habs2(T2), __hneg2(T2), __hisnan2(T2);                                   \
    __host__ __device__ bool __hisnan(T);                                                                              \
    __host__ __device__ int __hisinf(T)

#define CUDALINT_F16_FUSED(T, T2)                                                                                      \
    __device__ T __hfma(T, T, T), __hfma_sat(T, T, T), __hfma_relu(T, T, T);                                           \
    __device__ T2 __hfma2(T2, T2, T2), __hfma2_sat(T2, T2, T2), __hfma2_relu(T2, T2, T2), __hcmadd(T2, T2, T2)

#define CUDALINT_F16_TO(Integer, name, T) __device__ Integer name##_rn(T), name##_ru(T), name##_rd(T)
#define CUDALINT_F16_MATH(T, prefix)                                                                                   \
    __device__ T prefix##floor(T), prefix##ceil(T), prefix##trunc(T), prefix##rint(T);                                 \
    __device__ T prefix##sqrt(T), prefix##rsqrt(T), prefix##rcp(T);                                                    \
    __device__ T prefix##exp(T), prefix##exp2(T), prefix##exp10(T), prefix##log(T), prefix##log2(T), prefix##log10(T); \
    __device__ T prefix##sin(T), prefix##cos(T), prefix##tanh(T), prefix##tanh_approx(T)
#define CUDALINT_F16_DEVICE(T, T2, stem)                                                                               \
    CUDALINT_F16_TO(short, __##stem##2short, T);                                                                       \
    CUDALINT_F16_TO(unsigned short, __##stem##2ushort, T);                                                             \
    CUDALINT_F16_TO(int, __##stem##2int, T);                                                                           \
    CUDALINT_F16_TO(unsigned, __##stem##2uint, T);                                                                     \
    CUDALINT_F16_TO(long long, __##stem##2ll, T);                                                                      \
    CUDALINT_F16_TO(unsigned long long, __##stem##2ull, T);                                                            \
    CUDALINT_F16_MATH(T, h);                                                                                           \
    CUDALINT_F16_MATH(T2, h2);                                                                                         \
    CUDALINT_SHUFFLES(T);                                                                                              \
    CUDALINT_SHUFFLES(T2);                                                                                             \
    CUDALINT_CACHE_HINTS(T);                                                                                           \
    CUDALINT_CACHE_HINTS(T2);                                                                                          \
    __device__ T2 atomicAdd(T2 *address, T2 value)
