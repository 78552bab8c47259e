// Thrust's tuples, function objects and placeholders.
#pragma once

#include <cudalint/libcudacxx/functional.h>
#include <cudalint/thrust/version.h>

THRUST_NAMESPACE_BEGIN

using ::cuda::std::addressof, ::cuda::std::max, ::cuda::std::min, ::cuda::std::swap;
using ::cuda::std::bit_and, ::cuda::std::bit_or, ::cuda::std::bit_xor, ::cuda::maximum, ::cuda::minimum;
using ::cuda::std::equal_to, ::cuda::std::not_equal_to, ::cuda::std::less, ::cuda::std::less_equal;
using ::cuda::std::greater, ::cuda::std::greater_equal, ::cuda::std::negate, ::cuda::std::not_fn;
using ::cuda::std::logical_and, ::cuda::std::logical_or, ::cuda::std::logical_not;
using ::cuda::std::pair, ::cuda::std::make_pair, ::cuda::std::tuple_element, ::cuda::std::tuple_size;
using ::cuda::std::plus, ::cuda::std::minus, ::cuda::std::multiplies, ::cuda::std::divides, ::cuda::std::modulus;
using ::cuda::std::tuple, ::cuda::std::make_tuple, ::cuda::std::tie, ::cuda::std::get;

template <class T = void> struct square {
    __host__ __device__ T operator()(const T &) const {}
};
template <> struct square<void> {
    template <class T> __host__ __device__ T operator()(const T &) const {}
};
template <class A = void, class B = void> struct project1st {
    template <class C, class D> __host__ __device__ const C &operator()(const C &, const D &) const {}
};
template <class A = void, class B = void> struct project2nd {
    template <class C, class D> __host__ __device__ const D &operator()(const C &, const D &) const {}
};

template <class F> struct zip_function {
    __host__ __device__ zip_function(F function) {}
    template <class... T>
    __host__ __device__ ::cuda::std::invoke_result_t<F &, T...> operator()(const tuple<T...> &) const {}
};
template <class F> __host__ __device__ zip_function<F> make_zip_function(F function) {}

// What older toolkits have. A project's own replacement in Thrust's namespace hides these.
namespace of_older_toolkits {
template <class Argument, class Result> struct unary_function {
    typedef Argument argument_type;
    typedef Result result_type;
};
template <class First, class Second, class Result> struct binary_function {
    typedef First first_argument_type;
    typedef Second second_argument_type;
    typedef Result result_type;
};
template <class T = void> struct identity {
    __host__ __device__ const T &operator()(const T &) const {}
};
template <> struct identity<void> : ::cuda::std::identity {};
template <class F> __host__ __device__ ::cuda::std::__negated<F> not1(const F &predicate) {}
template <class F> __host__ __device__ ::cuda::std::__negated<F> not2(const F &predicate) {}
} // namespace of_older_toolkits
using namespace of_older_toolkits;

namespace detail {

using ::cuda::std::false_type, ::cuda::std::integral_constant, ::cuda::std::true_type;

// An expression of placeholders. `Form::of<Args...>` is the type of its value.
template <class Form> struct actor {
    template <class... Args> __host__ __device__ typename Form::template of<Args...> operator()(Args &&...) const {}
    template <class T> __host__ __device__ actor operator=(const T &) const {}
};
template <unsigned Index> struct argument {
    template <class... Args> using of = __type_pack_element<Index, Args...>;
};
template <class T> struct operand {
    template <class...> using of = T;
};
template <class Form> struct operand<actor<Form>> : Form {};
template <class Operation, class... Operands> struct applied {
    template <class... Args>
    using of = ::cuda::std::invoke_result_t<Operation, typename operand<Operands>::template of<Args...>...>;
};

#define CUDALINT_BINARY(op, ...)                                                                                       \
    template <class A, class B> __host__ __device__ actor<__VA_ARGS__> operator op(const actor<A> &, const B &) {}     \
    template <class A, class B> __host__ __device__ actor<__VA_ARGS__> operator op(const B &, const actor<A> &) {}     \
    template <class A, class C, class B = actor<C>>                                                                    \
    __host__ __device__ actor<__VA_ARGS__> operator op(const actor<A> &, const actor<C> &) {}
#define CUDALINT_ARITHMETIC(op)                                                                                        \
    CUDALINT_BINARY(op, applied<plus<>, actor<A>, B>)                                                                  \
    template <class A, class B> __host__ __device__ actor<A> operator op## = (const actor<A> &, const B &) {}
CUDALINT_ARITHMETIC(+)
CUDALINT_ARITHMETIC(-)
CUDALINT_ARITHMETIC(*)
CUDALINT_ARITHMETIC(/)
CUDALINT_ARITHMETIC(%)
CUDALINT_ARITHMETIC(&)
CUDALINT_ARITHMETIC(|)
CUDALINT_ARITHMETIC(^)
CUDALINT_ARITHMETIC(<<)
CUDALINT_ARITHMETIC(>>)
CUDALINT_BINARY(==, operand<bool>)
CUDALINT_BINARY(!=, operand<bool>)
CUDALINT_BINARY(<, operand<bool>)
CUDALINT_BINARY(<=, operand<bool>)
CUDALINT_BINARY(>, operand<bool>)
CUDALINT_BINARY(>=, operand<bool>)
CUDALINT_BINARY(&&, operand<bool>)
CUDALINT_BINARY(||, operand<bool>)
#undef CUDALINT_BINARY
#undef CUDALINT_ARITHMETIC
template <class A> __host__ __device__ actor<applied<negate<>, actor<A>>> operator-(const actor<A> &) {}
template <class A> __host__ __device__ actor<applied<negate<>, actor<A>>> operator~(const actor<A> &) {}
template <class A> __host__ __device__ actor<operand<bool>> operator!(const actor<A> &) {}

} // namespace detail

namespace placeholders {
constexpr detail::actor<detail::argument<0>> _1{};
constexpr detail::actor<detail::argument<1>> _2{};
constexpr detail::actor<detail::argument<2>> _3{};
constexpr detail::actor<detail::argument<3>> _4{};
constexpr detail::actor<detail::argument<4>> _5{};
constexpr detail::actor<detail::argument<5>> _6{};
} // namespace placeholders

THRUST_NAMESPACE_END
