// libcu++'s pair, tuple and small utilities.
#pragma once

#include <cudalint/libcudacxx/type_traits.h>
#include <iterator>
#include <stdexcept>
#include <string>

namespace cuda {
namespace std {

using ::std::forward, ::std::iterator_traits, ::std::move;
template <class T> __host__ __device__ constexpr T *addressof(T &object) { return __builtin_addressof(object); }
template <class T> __host__ __device__ constexpr const T &as_const(T &object) { return object; }
// With two types, the standard's or a project's `swap` is the better match where both are found.
template <class T, class U> __host__ __device__ enable_if_t<is_same<T, U>::value> swap(T &a, U &b) {}
template <class T, class U = T> __host__ __device__ T exchange(T &object, U &&value) {}
template <class To, class From> __host__ __device__ constexpr To bit_cast(const From &from) {
    return __builtin_bit_cast(To, from);
}
template <class T> __host__ __device__ constexpr const T &min(const T &a, const T &b) { return b < a ? b : a; }
template <class T> __host__ __device__ constexpr const T &max(const T &a, const T &b) { return a < b ? b : a; }
template <class T, class Less> __host__ __device__ constexpr const T &min(const T &a, const T &b, Less less) {
    return less(b, a) ? b : a;
}
template <class T, class Less> __host__ __device__ constexpr const T &max(const T &a, const T &b, Less less) {
    return less(a, b) ? b : a;
}
template <class T> __host__ __device__ constexpr const T &clamp(const T &value, const T &low, const T &high) {
    return value < low ? low : high < value ? high : value;
}

template <class T, T... Values> struct integer_sequence {
    typedef T value_type;
    static __host__ __device__ constexpr size_t size() noexcept { return sizeof...(Values); }
};
template <size_t... Values> using index_sequence = integer_sequence<size_t, Values...>;
template <class T, T Count> using make_integer_sequence = __make_integer_seq<integer_sequence, T, Count>;
template <size_t Count> using make_index_sequence = make_integer_sequence<size_t, Count>;
template <class... T> using index_sequence_for = make_index_sequence<sizeof...(T)>;

template <class A, class B> struct pair {
    typedef A first_type;
    typedef B second_type;
    A first;
    B second;
    __host__ __device__ constexpr pair() : first(), second() {}
    __host__ __device__ constexpr pair(const A &a, const B &b) : first(a), second(b) {}
    template <class C, class D, class = enable_if_t<is_constructible<A, C>::value && is_constructible<B, D>::value>>
    __host__ __device__ constexpr pair(C &&a, D &&b) : first(static_cast<C &&>(a)), second(static_cast<D &&>(b)) {}
    template <class C, class D>
    __host__ __device__ constexpr pair(const pair<C, D> &other) : first(other.first), second(other.second) {}
    template <class C, class D>
    __host__ __device__ constexpr pair(const ::std::pair<C, D> &other) : first(other.first), second(other.second) {}
    __host__ __device__ void swap(pair &other) {}
};
#ifdef __cpp_deduction_guides
template <class A, class B> pair(A, B) -> pair<A, B>;
#endif
template <class A, class B> __host__ __device__ constexpr pair<decay_t<A>, decay_t<B>> make_pair(A &&a, B &&b) {
    return {static_cast<A &&>(a), static_cast<B &&>(b)};
}

template <size_t Index, class T> struct __element {
    T __value;
};
template <class Indices, class... T> struct __elements;
template <size_t... Index, class... T> struct __elements<index_sequence<Index...>, T...> : __element<Index, T>... {
    __host__ __device__ constexpr __elements() : __element<Index, T>()... {}
    template <class... U>
    __host__ __device__ constexpr __elements(int, U &&...values)
        : __element<Index, T>{static_cast<T>(static_cast<U &&>(values))}... {}
};
template <class... T> class tuple : public __elements<index_sequence_for<T...>, T...> {
    typedef __elements<index_sequence_for<T...>, T...> __base;
    template <class... U> using __if_made_from = enable_if_t<conjunction<is_constructible<T, U>...>::value>;

public:
    __host__ __device__ constexpr tuple() {}
    template <class Void = void, class = enable_if_t<sizeof...(T) != 0, Void>>
    __host__ __device__ constexpr tuple(const T &...values) : __base(0, values...) {}
    template <class... U, class = enable_if_t<conjunction<negation<is_base_of<tuple, decay_t<U>>>...>::value>,
              class = __if_made_from<U...>>
    __host__ __device__ constexpr tuple(U &&...values) : __base(0, static_cast<U &&>(values)...) {}
    template <class... U, class = __if_made_from<const U &...>> __host__ __device__ tuple(const tuple<U...> &other) {}
    template <class... U, class = __if_made_from<const U &...>> __host__ __device__ tuple(const pair<U...> &other) {}
    template <class... U> __host__ __device__ tuple &operator=(const tuple<U...> &other) {}
    template <class A, class B> __host__ __device__ tuple &operator=(const pair<A, B> &other) {}
    tuple(const tuple &) = default;
    tuple(tuple &&) = default;
    // The compiler's own would be deleted where an element is a reference.
    __host__ __device__ tuple &operator=(const tuple &other) {}
    __host__ __device__ void swap(tuple &other) {}
};
#ifdef __cpp_deduction_guides
template <class... T> tuple(T...) -> tuple<T...>;
#endif

struct __ignored {
    template <class T> __host__ __device__ const __ignored &operator=(T &&) const {}
};
constexpr __ignored ignore{};
template <class... T> __host__ __device__ constexpr tuple<decay_t<T>...> make_tuple(T &&...values) {
    return tuple<decay_t<T>...>(static_cast<T &&>(values)...);
}
template <class... T> __host__ __device__ constexpr tuple<T &...> tie(T &...places) { return tuple<T &...>(places...); }
template <class... T> __host__ __device__ tuple<T &&...> forward_as_tuple(T &&...values) {}
template <class F, class... T>
__host__ __device__ invoke_result_t<F, T &...> apply(F &&function, tuple<T...> &values) {}
template <class F, class... T>
__host__ __device__ invoke_result_t<F, const T &...> apply(F &&function, const tuple<T...> &values) {}

template <class T> struct tuple_size;
template <class T> struct tuple_size<const T> : tuple_size<T> {};
template <class T> constexpr size_t tuple_size_v = tuple_size<T>::value;
template <size_t Index, class T> struct tuple_element;
template <size_t Index, class T>
struct tuple_element<Index, const T> : add_const<typename tuple_element<Index, T>::type> {};
template <size_t Index, class T> using tuple_element_t = typename tuple_element<Index, T>::type;
template <class... T> struct tuple_size<tuple<T...>> : integral_constant<size_t, sizeof...(T)> {};
template <class A, class B> struct tuple_size<pair<A, B>> : integral_constant<size_t, 2> {};
template <size_t Index, class... T>
struct tuple_element<Index, tuple<T...>> : type_identity<__type_pack_element<Index, T...>> {};
template <size_t Index, class A, class B> struct tuple_element<Index, pair<A, B>> : conditional<Index == 0, A, B> {};

template <class Pair> __host__ __device__ constexpr auto __member(Pair &both, true_type) -> decltype((both.first)) {
    return both.first;
}
template <class Pair> __host__ __device__ constexpr auto __member(Pair &both, false_type) -> decltype((both.second)) {
    return both.second;
}
#define CUDALINT_GET(constant, reference)                                                                              \
    template <size_t Index, class... T, class Element = __type_pack_element<Index, T...>>                              \
    __host__ __device__ constexpr constant Element reference get(constant tuple<T...> reference all) {                 \
        return static_cast<constant Element reference>(                                                                \
            static_cast<constant __element<Index, Element> &>(all).__value);                                           \
    }                                                                                                                  \
    template <size_t Index, class A, class B, class Element = conditional_t<Index == 0, A, B>>                         \
    __host__ __device__ constexpr constant Element reference get(constant pair<A, B> reference both) {                 \
        return static_cast<constant Element reference>(__member(both, bool_constant<Index == 0>()));                   \
    }
CUDALINT_GET(, &)
CUDALINT_GET(const, &)
CUDALINT_GET(, &&)
#undef CUDALINT_GET

#define CUDALINT_COMPARISON(op)                                                                                        \
    template <class... T, class... U>                                                                                  \
    __host__ __device__ bool operator op(const tuple<T...> &, const tuple<U...> &) {}                                  \
    template <class A, class B> __host__ __device__ bool operator op(const pair<A, B> &, const pair<A, B> &) {}
CUDALINT_COMPARISON(==)
CUDALINT_COMPARISON(!=)
CUDALINT_COMPARISON(<)
CUDALINT_COMPARISON(<=)
CUDALINT_COMPARISON(>)
CUDALINT_COMPARISON(>=)
#undef CUDALINT_COMPARISON

} // namespace std
} // namespace cuda

// For structured bindings.
namespace std {
template <class... T> struct tuple_size<::cuda::std::tuple<T...>> : integral_constant<size_t, sizeof...(T)> {};
template <class A, class B> struct tuple_size<::cuda::std::pair<A, B>> : integral_constant<size_t, 2> {};
template <size_t Index, class... T>
struct tuple_element<Index, ::cuda::std::tuple<T...>> : ::cuda::std::tuple_element<Index, ::cuda::std::tuple<T...>> {};
template <size_t Index, class A, class B>
struct tuple_element<Index, ::cuda::std::pair<A, B>> : conditional<Index == 0, A, B> {};
} // namespace std
