// The math library, as far as device code may call it.
#pragma once

#include <crt/host_defines.h>
#include <stddef.h>

// libstdc++ defines these inline but not constexpr, and Clang drops an attribute that follows a definition.
#if __has_include(<bits/c++config.h>)
namespace std {
__host__ __device__ inline long abs(long);
__host__ __device__ inline long long abs(long long);
__host__ __device__ inline float frexp(float, int *);
__host__ __device__ inline float modf(float, float *);
__host__ __device__ inline float remquo(float, float, int *);
} // namespace std
#endif

#include <cmath>
#include <cudalint/device/c_library.h>
#include <math.h>

#define CUDALINT_C(Result, name, ...) __host__ __device__ Result name(__VA_ARGS__) CUDALINT_NOTHROW;
#define CUDALINT_UNARY(name) CUDALINT_C(double, name, double) CUDALINT_C(float, name##f, float)
#define CUDALINT_BINARY(name) CUDALINT_C(double, name, double, double) CUDALINT_C(float, name##f, float, float)
#define CUDALINT_TO(Result, name) CUDALINT_C(Result, name, double) CUDALINT_C(Result, name##f, float)
#define CUDALINT_WITH(name, Second) CUDALINT_C(double, name, double, Second) CUDALINT_C(float, name##f, float, Second)
// What <cmath> lacks gets its float overload here.
#define CUDALINT_EXTRA(name) CUDALINT_UNARY(name) extern "C++" __host__ __device__ float name(float);

extern "C" {
// clang-format off
CUDALINT_UNARY(sin) CUDALINT_UNARY(cos) CUDALINT_UNARY(tan) CUDALINT_UNARY(asin) CUDALINT_UNARY(acos)
CUDALINT_UNARY(atan) CUDALINT_UNARY(sinh) CUDALINT_UNARY(cosh) CUDALINT_UNARY(tanh) CUDALINT_UNARY(asinh)
CUDALINT_UNARY(acosh) CUDALINT_UNARY(atanh) CUDALINT_UNARY(exp) CUDALINT_UNARY(exp2) CUDALINT_UNARY(expm1)
CUDALINT_UNARY(log) CUDALINT_UNARY(log2) CUDALINT_UNARY(log10) CUDALINT_UNARY(log1p) CUDALINT_UNARY(logb)
CUDALINT_UNARY(sqrt) CUDALINT_UNARY(cbrt) CUDALINT_UNARY(erf) CUDALINT_UNARY(erfc) CUDALINT_UNARY(lgamma)
CUDALINT_UNARY(tgamma) CUDALINT_UNARY(fabs) CUDALINT_UNARY(floor) CUDALINT_UNARY(ceil) CUDALINT_UNARY(trunc)
CUDALINT_UNARY(round) CUDALINT_UNARY(rint) CUDALINT_UNARY(nearbyint)

CUDALINT_EXTRA(exp10) CUDALINT_EXTRA(rsqrt) CUDALINT_EXTRA(rcbrt) CUDALINT_EXTRA(sinpi) CUDALINT_EXTRA(cospi)
CUDALINT_EXTRA(erfinv) CUDALINT_EXTRA(erfcinv) CUDALINT_EXTRA(erfcx) CUDALINT_EXTRA(normcdf)
CUDALINT_EXTRA(normcdfinv) CUDALINT_EXTRA(j0) CUDALINT_EXTRA(j1) CUDALINT_EXTRA(y0) CUDALINT_EXTRA(y1)

CUDALINT_BINARY(atan2) CUDALINT_BINARY(pow) CUDALINT_BINARY(hypot) CUDALINT_BINARY(fmod) CUDALINT_BINARY(remainder)
CUDALINT_BINARY(fmin) CUDALINT_BINARY(fmax) CUDALINT_BINARY(fdim) CUDALINT_BINARY(copysign)
CUDALINT_BINARY(nextafter)

CUDALINT_TO(int, ilogb) CUDALINT_TO(long, lrint) CUDALINT_TO(long, lround) CUDALINT_TO(long long, llrint)
CUDALINT_TO(long long, llround) CUDALINT_TO(int, __finite) CUDALINT_TO(int, __isinf) CUDALINT_TO(int, __isnan)
CUDALINT_TO(int, __signbit)

CUDALINT_WITH(ldexp, int) CUDALINT_WITH(scalbn, int) CUDALINT_WITH(scalbln, long) CUDALINT_WITH(frexp, int *)

CUDALINT_C(int, abs, int) CUDALINT_C(long, labs, long) CUDALINT_C(long long, llabs, long long)
CUDALINT_C(double, nan, const char *) CUDALINT_C(float, nanf, const char *)
// clang-format on
}

// F is the suffix that names the function for T.
#define CUDALINT_IRREGULAR(T, F)                                                                                       \
    CUDALINT_C(T, fma##F, T, T, T)                                                                                     \
    CUDALINT_C(T, modf##F, T, T *)                                                                                     \
    CUDALINT_C(T, remquo##F, T, T, int *)                                                                              \
    CUDALINT_C(T, jn##F, int, T)                                                                                       \
    CUDALINT_C(T, yn##F, int, T)                                                                                       \
    CUDALINT_C(void, sincos##F, T, T *, T *)                                                                           \
    CUDALINT_C(void, sincospi##F, T, T *, T *)                                                                         \
    __device__ T rhypot##F(T, T);                                                                                      \
    __device__ T norm##F(int, const T *);                                                                              \
    __device__ T rnorm##F(int, const T *);                                                                             \
    __device__ T norm3d##F(T, T, T);                                                                                   \
    __device__ T rnorm3d##F(T, T, T);                                                                                  \
    __device__ T norm4d##F(T, T, T, T);                                                                                \
    __device__ T rnorm4d##F(T, T, T, T);                                                                               \
    __device__ T cyl_bessel_i0##F(T);                                                                                  \
    __device__ T cyl_bessel_i1##F(T);                                                                                  \
    __device__ T fdivide##F(T, T);
extern "C" {
CUDALINT_IRREGULAR(double, )
CUDALINT_IRREGULAR(float, f)
}

__host__ __device__ float jn(int, float);
__host__ __device__ float yn(int, float);
__host__ __device__ void sincos(float, float *, float *);
__host__ __device__ void sincospi(float, float *, float *);
__host__ __device__ double copysign(double, float);
__host__ __device__ double copysign(float, double);
__device__ float cyl_bessel_i0(float);
__device__ float cyl_bessel_i1(float);

// Each type with itself, and mixed with the one it converts to.
#define CUDALINT_PAIRS(name, T, Wider)                                                                                 \
    __host__ __device__ T name(T, T);                                                                                  \
    __host__ __device__ Wider name(Wider, Wider);                                                                      \
    __host__ __device__ Wider name(T, Wider);                                                                          \
    __host__ __device__ Wider name(Wider, T);
#define CUDALINT_EXTREME(name)                                                                                         \
    CUDALINT_PAIRS(name, int, unsigned)                                                                                \
    CUDALINT_PAIRS(name, long, unsigned long)                                                                          \
    CUDALINT_PAIRS(name, long long, unsigned long long)                                                                \
    CUDALINT_PAIRS(name, float, double)                                                                                \
    __host__ __device__ unsigned u##name(unsigned, unsigned);                                                          \
    __host__ __device__ long long ll##name(long long, long long);                                                      \
    __host__ __device__ unsigned long long ull##name(unsigned long long, unsigned long long);
CUDALINT_EXTREME(min)
CUDALINT_EXTREME(max)

#undef CUDALINT_C
#undef CUDALINT_UNARY
#undef CUDALINT_BINARY
#undef CUDALINT_TO
#undef CUDALINT_WITH
#undef CUDALINT_EXTRA
#undef CUDALINT_IRREGULAR
#undef CUDALINT_PAIRS
#undef CUDALINT_EXTREME
