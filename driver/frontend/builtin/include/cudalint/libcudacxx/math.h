// libcu++'s functions of real numbers and of bits.
#pragma once

#include <cmath>
#include <cudalint/libcudacxx/limits.h>
#include <cudalint/libcudacxx/utility.h>

namespace cuda {
namespace std {

template <class T>
using __real_for = enable_if_t<is_convertible<T, float>::value, conditional_t<is_integral<T>::value, double, T>>;
#define CUDALINT_OF_ONE(name)                                                                                          \
    using ::name##f;                                                                                                   \
    template <class T> __host__ __device__ __real_for<T> name(T x) {}
#define CUDALINT_OF_TWO(name)                                                                                          \
    using ::name##f;                                                                                                   \
    template <class T, class U> __host__ __device__ common_type_t<__real_for<T>, __real_for<U>> name(T x, U y) {}
#define CUDALINT_OF_BITS(Result, name, expression)                                                                     \
    template <class T> __host__ __device__ constexpr Result name(T x) { return expression; }
CUDALINT_OF_ONE(sqrt)
CUDALINT_OF_ONE(cbrt)
CUDALINT_OF_ONE(exp)
CUDALINT_OF_ONE(exp2)
CUDALINT_OF_ONE(expm1)
CUDALINT_OF_ONE(log)
CUDALINT_OF_ONE(log2)
CUDALINT_OF_ONE(log10)
CUDALINT_OF_ONE(log1p)
CUDALINT_OF_ONE(sin)
CUDALINT_OF_ONE(cos)
CUDALINT_OF_ONE(tan)
CUDALINT_OF_ONE(asin)
CUDALINT_OF_ONE(acos)
CUDALINT_OF_ONE(atan)
CUDALINT_OF_ONE(sinh)
CUDALINT_OF_ONE(cosh)
CUDALINT_OF_ONE(tanh)
CUDALINT_OF_ONE(erf)
CUDALINT_OF_ONE(erfc)
CUDALINT_OF_ONE(lgamma)
CUDALINT_OF_ONE(tgamma)
CUDALINT_OF_ONE(fabs)
CUDALINT_OF_ONE(floor)
CUDALINT_OF_ONE(ceil)
CUDALINT_OF_ONE(round)
CUDALINT_OF_ONE(trunc)
CUDALINT_OF_ONE(rint)
CUDALINT_OF_TWO(pow)
CUDALINT_OF_TWO(atan2)
CUDALINT_OF_TWO(hypot)
CUDALINT_OF_TWO(fmin)
CUDALINT_OF_TWO(fmax)
CUDALINT_OF_TWO(fmod)
CUDALINT_OF_TWO(copysign)
template <class T> __host__ __device__ enable_if_t<is_convertible<T, float>::value, decltype(+declval<T>())> abs(T x) {}
template <class T> __host__ __device__ __real_for<T> fma(T x, T y, T z) {}
template <class T> __host__ __device__ bool isnan(T x) {}
template <class T> __host__ __device__ bool isinf(T x) {}
template <class T> __host__ __device__ bool isfinite(T x) {}
template <class T> __host__ __device__ bool signbit(T x) {}

CUDALINT_OF_BITS(int, popcount, __builtin_popcountll(x))
CUDALINT_OF_BITS(int, bit_width, x ? 64 - __builtin_clzll(x) : 0)
CUDALINT_OF_BITS(int, countl_zero, numeric_limits<T>::digits - bit_width(x))
CUDALINT_OF_BITS(int, countr_zero, x ? __builtin_ctzll(x) : numeric_limits<T>::digits)
CUDALINT_OF_BITS(bool, has_single_bit, popcount(x) == 1)
CUDALINT_OF_BITS(T, bit_floor, x ? T(1) << (bit_width(x) - 1) : 0)
CUDALINT_OF_BITS(T, bit_ceil, x > 1 ? T(1) << bit_width(T(x - 1)) : 1)
#undef CUDALINT_OF_ONE
#undef CUDALINT_OF_TWO
#undef CUDALINT_OF_BITS

} // namespace std

template <class T, class U> __host__ __device__ constexpr std::common_type_t<T, U> ceil_div(T a, U b) {
    return a / b + (a % b != 0);
}
template <class T, class U> __host__ __device__ constexpr std::common_type_t<T, U> round_up(T a, U b) {
    return ceil_div(a, b) * b;
}
template <class T, class U> __host__ __device__ constexpr std::common_type_t<T, U> round_down(T a, U b) {
    return a / b * b;
}

} // namespace cuda
