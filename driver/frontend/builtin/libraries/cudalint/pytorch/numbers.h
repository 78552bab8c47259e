// The element types that C++ lacks.
#pragma once

#include "macros.h"
#include <cstdint>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <limits>
#include <ostream>
#include <type_traits>

#define CUDALINT_STORAGE(T, Bits)                                                                                      \
    Bits x;                                                                                                            \
    struct from_bits_t {};                                                                                             \
    C10_HOST_DEVICE static constexpr from_bits_t from_bits() { return {}; }                                            \
    T() = default;                                                                                                     \
    C10_HOST_DEVICE constexpr T(Bits bits, from_bits_t) : x(bits) {}                                                   \
    C10_HOST_DEVICE T(float);                                                                                          \
    C10_HOST_DEVICE operator float() const
#define CUDALINT_MIXED(Result, T, Other, sign) C10_HOST_DEVICE Result operator sign(T, Other), operator sign(Other, T)
#define CUDALINT_OPERATOR(T, sign)                                                                                     \
    C10_HOST_DEVICE T operator sign(const T &, const T &), &operator sign## = (T &, const T &);                        \
    C10_HOST_DEVICE float &operator sign## = (float &, const T &);                                                     \
    CUDALINT_MIXED(float, T, float, sign);                                                                             \
    CUDALINT_MIXED(double, T, double, sign);                                                                           \
    CUDALINT_MIXED(float, T, unsigned, sign);                                                                          \
    CUDALINT_MIXED(float, T, uint64_t, sign);                                                                          \
    CUDALINT_MIXED(T, T, int, sign);                                                                                   \
    CUDALINT_MIXED(T, T, int64_t, sign)
#define CUDALINT_ARITHMETIC(T)                                                                                         \
    CUDALINT_OPERATOR(T, +);                                                                                           \
    CUDALINT_OPERATOR(T, -);                                                                                           \
    CUDALINT_OPERATOR(T, *);                                                                                           \
    CUDALINT_OPERATOR(T, /);                                                                                           \
    C10_HOST_DEVICE T operator-(const T &)
#define CUDALINT_FLOAT8(T)                                                                                             \
    struct T {                                                                                                         \
        CUDALINT_STORAGE(T, uint8_t);                                                                                  \
    };                                                                                                                 \
    CUDALINT_ARITHMETIC(T)

namespace c10 {

struct Half {
    CUDALINT_STORAGE(Half, unsigned short);
    C10_HOST_DEVICE Half(const __half &);
    C10_HOST_DEVICE operator __half() const;
};
struct BFloat16 {
    CUDALINT_STORAGE(BFloat16, unsigned short);
    C10_HOST_DEVICE BFloat16(const __nv_bfloat16 &);
    C10_HOST_DEVICE explicit operator __nv_bfloat16() const;
};
CUDALINT_ARITHMETIC(Half);
CUDALINT_ARITHMETIC(BFloat16);
CUDALINT_FLOAT8(Float8_e5m2);
CUDALINT_FLOAT8(Float8_e4m3fn);
CUDALINT_FLOAT8(Float8_e5m2fnuz);
CUDALINT_FLOAT8(Float8_e4m3fnuz);
CUDALINT_FLOAT8(Float8_e8m0fnu);

// PyTorch's build turns off the operators of __half. Without its flags they would tie with those of float.
#define CUDALINT_COMPARISON(sign)                                                                                      \
    template <class T, class = std::enable_if_t<std::is_same<T, Half>::value>>                                         \
    C10_HOST_DEVICE bool operator sign(const T &, const T &)
CUDALINT_COMPARISON(==);
CUDALINT_COMPARISON(!=);
CUDALINT_COMPARISON(<);
CUDALINT_COMPARISON(<=);
CUDALINT_COMPARISON(>);
CUDALINT_COMPARISON(>=);
#undef CUDALINT_COMPARISON

#define CUDALINT_QUANTIZED(T, Bits)                                                                                    \
    struct T {                                                                                                         \
        using underlying = Bits;                                                                                       \
        Bits val_;                                                                                                     \
        T() = default;                                                                                                 \
        C10_HOST_DEVICE explicit T(Bits);                                                                              \
    }
CUDALINT_QUANTIZED(qint8, int8_t);
CUDALINT_QUANTIZED(quint8, uint8_t);
CUDALINT_QUANTIZED(qint32, int32_t);
CUDALINT_QUANTIZED(Float4_e2m1fn_x2, uint8_t);
#undef CUDALINT_QUANTIZED

template <class T> struct alignas(2 * sizeof(T)) complex {
    using value_type = T;
    T real_ = T(), imag_ = T();
    complex() = default;
    C10_HOST_DEVICE constexpr complex(const T &real, const T &imag = T()) : real_(real), imag_(imag) {}
    template <class Other, class = decltype(std::declval<Other>().imag())> C10_HOST_DEVICE complex(const Other &);
    C10_HOST_DEVICE T real() const, imag() const;
    C10_HOST_DEVICE void real(T), imag(T);
    C10_HOST_DEVICE explicit operator bool() const;
    template <class U> C10_HOST_DEVICE complex &operator+=(const U &);
    template <class U> C10_HOST_DEVICE complex &operator-=(const U &);
    template <class U> C10_HOST_DEVICE complex &operator*=(const U &);
    template <class U> C10_HOST_DEVICE complex &operator/=(const U &);
};
#define CUDALINT_COMPLEX(Result, sign)                                                                                 \
    template <class T> C10_HOST_DEVICE Result operator sign(const complex<T> &, const complex<T> &);                   \
    template <class T> C10_HOST_DEVICE Result operator sign(const complex<T> &, const std::decay_t<T> &);              \
    template <class T> C10_HOST_DEVICE Result operator sign(const std::decay_t<T> &, const complex<T> &)
CUDALINT_COMPLEX(complex<T>, +);
CUDALINT_COMPLEX(complex<T>, -);
CUDALINT_COMPLEX(complex<T>, *);
CUDALINT_COMPLEX(complex<T>, /);
CUDALINT_COMPLEX(bool, ==);
CUDALINT_COMPLEX(bool, !=);
#undef CUDALINT_COMPLEX
template <class T> C10_HOST_DEVICE complex<T> operator-(const complex<T> &);
template <class T> C10_HOST_DEVICE complex<T> polar(const T &length, const T &angle = T());

template <class T> struct is_complex : std::false_type {};
template <class T> struct is_complex<complex<T>> : std::true_type {};
template <class T> struct scalar_value_type {
    using type = T;
};
template <class T> struct scalar_value_type<complex<T>> : scalar_value_type<T> {};
template <class To, class From> C10_HOST_DEVICE To convert(From);

} // namespace c10

namespace std {

#define CUDALINT_COMPLEX(Result, name) template <class T> C10_HOST_DEVICE Result name(const c10::complex<T> &)
CUDALINT_COMPLEX(T, real);
CUDALINT_COMPLEX(T, imag);
CUDALINT_COMPLEX(T, abs);
CUDALINT_COMPLEX(T, arg);
CUDALINT_COMPLEX(T, norm);
CUDALINT_COMPLEX(c10::complex<T>, conj);
CUDALINT_COMPLEX(c10::complex<T>, exp);
CUDALINT_COMPLEX(c10::complex<T>, log);
CUDALINT_COMPLEX(c10::complex<T>, sqrt);
CUDALINT_COMPLEX(c10::complex<T>, sin);
CUDALINT_COMPLEX(c10::complex<T>, cos);
#undef CUDALINT_COMPLEX

// These have bodies because projects use them in constant expressions.
#define CUDALINT_LIMIT(T, name, bits)                                                                                  \
    static constexpr c10::T name() { return {bits, c10::T::from_bits()}; }
#define CUDALINT_LIMITS(T, precision, sign, least, greatest, step, infinite, nan)                                      \
    template <> struct numeric_limits<c10::T> {                                                                        \
        static constexpr bool is_specialized = true, is_signed = true, is_integer = false, is_exact = false,           \
                              has_infinity = infinite != 0, has_quiet_NaN = true;                                      \
        static constexpr int digits = precision, radix = 2;                                                            \
        CUDALINT_LIMIT(T, min, least)                                                                                  \
        CUDALINT_LIMIT(T, max, greatest)                                                                               \
        CUDALINT_LIMIT(T, lowest, sign | greatest)                                                                     \
        CUDALINT_LIMIT(T, denorm_min, 1)                                                                               \
        CUDALINT_LIMIT(T, epsilon, step)                                                                               \
        CUDALINT_LIMIT(T, infinity, infinite)                                                                          \
        CUDALINT_LIMIT(T, quiet_NaN, nan)                                                                              \
    }
CUDALINT_LIMITS(Half, 11, 0x8000, 0x400, 0x7BFF, 0x1400, 0x7C00, 0x7E00);
CUDALINT_LIMITS(BFloat16, 8, 0x8000, 0x80, 0x7F7F, 0x3C00, 0x7F80, 0x7FC0);
CUDALINT_LIMITS(Float8_e5m2, 3, 0x80, 4, 0x7B, 0x34, 0x7C, 0x7F);
CUDALINT_LIMITS(Float8_e4m3fn, 4, 0x80, 8, 0x7E, 0x20, 0, 0x7F);
CUDALINT_LIMITS(Float8_e5m2fnuz, 3, 0x80, 4, 0x7F, 0x34, 0, 0x80);
CUDALINT_LIMITS(Float8_e4m3fnuz, 4, 0x80, 8, 0x7F, 0x28, 0, 0x80);
#undef CUDALINT_LIMIT
#undef CUDALINT_LIMITS

} // namespace std

#undef CUDALINT_STORAGE
#undef CUDALINT_MIXED
#undef CUDALINT_OPERATOR
#undef CUDALINT_ARITHMETIC
#undef CUDALINT_FLOAT8
