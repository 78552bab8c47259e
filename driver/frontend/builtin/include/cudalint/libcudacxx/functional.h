// libcu++'s function objects.
#pragma once

#include <cudalint/libcudacxx/utility.h>

#define CUDALINT_BINARY(name, Result, expression)                                                                      \
    template <class T = void> struct name {                                                                            \
        __host__ __device__ constexpr Result operator()(const T &a, const T &b) const { return expression; }           \
    };                                                                                                                 \
    template <> struct name<void> {                                                                                    \
        template <class A, class B>                                                                                    \
        __host__ __device__ constexpr auto operator()(const A &a, const B &b) const                                    \
            -> ::cuda::std::decay_t<decltype(expression)> {                                                            \
            return expression;                                                                                         \
        }                                                                                                              \
    }
#define CUDALINT_UNARY(name, Result, expression)                                                                       \
    template <class T = void> struct name {                                                                            \
        __host__ __device__ constexpr Result operator()(const T &a) const { return expression; }                       \
    };                                                                                                                 \
    template <> struct name<void> {                                                                                    \
        template <class A> __host__ __device__ constexpr auto operator()(const A &a) const -> decltype(expression) {   \
            return expression;                                                                                         \
        }                                                                                                              \
    }

namespace cuda {
namespace std {

CUDALINT_BINARY(plus, T, a + b);
CUDALINT_BINARY(minus, T, a - b);
CUDALINT_BINARY(multiplies, T, (a * b));
CUDALINT_BINARY(divides, T, a / b);
CUDALINT_BINARY(modulus, T, a % b);
CUDALINT_BINARY(bit_and, T, (a & b));
CUDALINT_BINARY(bit_or, T, a | b);
CUDALINT_BINARY(bit_xor, T, a ^ b);
CUDALINT_BINARY(equal_to, bool, a == b);
CUDALINT_BINARY(not_equal_to, bool, a != b);
CUDALINT_BINARY(less, bool, a < b);
CUDALINT_BINARY(less_equal, bool, a <= b);
CUDALINT_BINARY(greater, bool, a > b);
CUDALINT_BINARY(greater_equal, bool, a >= b);
CUDALINT_BINARY(logical_and, bool, (a && b));
CUDALINT_BINARY(logical_or, bool, a || b);
CUDALINT_UNARY(negate, T, -a);
CUDALINT_UNARY(bit_not, T, ~a);
CUDALINT_UNARY(logical_not, bool, !a);

struct identity {
    template <class T> __host__ __device__ constexpr T &&operator()(T &&value) const {
        return static_cast<T &&>(value);
    }
};

template <class F> struct __negated {
    template <class... Args> __host__ __device__ bool operator()(Args &&...) const {}
};
template <class F> __host__ __device__ __negated<decay_t<F>> not_fn(F &&predicate) {}
template <class F, class... Args> __host__ __device__ invoke_result_t<F, Args...> invoke(F &&function, Args &&...) {}

} // namespace std

CUDALINT_BINARY(minimum, T, b < a ? b : a);
CUDALINT_BINARY(maximum, T, a < b ? b : a);

template <class Result, class F> struct __returning {
    template <class... Args> __host__ __device__ Result operator()(Args &&...) const {}
};
template <class Result, class F>
__host__ __device__ __returning<Result, std::decay_t<F>> proclaim_return_type(F &&function) {}

} // namespace cuda

#undef CUDALINT_BINARY
#undef CUDALINT_UNARY
