// libcu++'s type traits and basic types, on which Thrust and CUB build too.
//
// The declarations of these three libraries are C++11, since a project may be built with an older toolkit. Their
// templates have empty bodies, which are never read: a local type or a lambda as an argument demands a definition.
#pragma once

#include <cassert>
#include <cfloat>
#include <climits>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_runtime_api.h>
#include <initializer_list>
#include <type_traits>
#include <utility>

#define CCCL_VERSION 3000001
#define CCCL_MAJOR_VERSION 3
#define CCCL_MINOR_VERSION 0
#define CCCL_PATCH_VERSION 1

#if __cplusplus >= 201402L
#define CUDALINT_CONSTEXPR14 constexpr
#else
#define CUDALINT_CONSTEXPR14
#endif

namespace cuda {
namespace std {

using ::int8_t, ::int16_t, ::int32_t, ::int64_t, ::uint8_t, ::uint16_t, ::uint32_t, ::uint64_t;
using ::int_fast8_t, ::int_fast16_t, ::int_fast32_t, ::int_fast64_t;
using ::int_least8_t, ::int_least16_t, ::int_least32_t, ::int_least64_t;
using ::intmax_t, ::uintmax_t, ::intptr_t, ::uintptr_t;
using ::uint_fast8_t, ::uint_fast16_t, ::uint_fast32_t, ::uint_fast64_t;
using ::uint_least8_t, ::uint_least16_t, ::uint_least32_t, ::uint_least64_t;
using ::std::size_t, ::std::ptrdiff_t, ::std::nullptr_t, ::std::max_align_t, ::std::initializer_list;
enum class byte : unsigned char {};

template <class T, T Value> struct integral_constant {
    typedef T value_type;
    typedef integral_constant type;
    static constexpr T value = Value;
    __host__ __device__ constexpr operator T() const noexcept { return Value; }
    __host__ __device__ constexpr T operator()() const noexcept { return Value; }
};
template <bool Value> using bool_constant = integral_constant<bool, Value>;
typedef bool_constant<true> true_type;
typedef bool_constant<false> false_type;

#define CUDALINT_TRAIT(name)                                                                                           \
    template <class T>                                                                                                 \
    struct name : integral_constant<__remove_cv(decltype(::std::name<T>::value)), ::std::name<T>::value> {};           \
    template <class T> constexpr auto name##_v = name<T>::value
#define CUDALINT_RELATION(name)                                                                                        \
    template <class T, class... U> struct name : bool_constant<::std::name<T, U...>::value> {};                        \
    template <class T, class... U> constexpr bool name##_v = name<T, U...>::value
#define CUDALINT_TRANSFORMATION(name)                                                                                  \
    template <class T> struct name : ::std::name<T> {};                                                                \
    template <class T> using name##_t = typename ::std::name<T>::type
CUDALINT_TRAIT(is_void);
CUDALINT_TRAIT(is_integral);
CUDALINT_TRAIT(is_floating_point);
CUDALINT_TRAIT(is_arithmetic);
CUDALINT_TRAIT(is_signed);
CUDALINT_TRAIT(is_unsigned);
CUDALINT_TRAIT(is_array);
CUDALINT_TRAIT(is_enum);
CUDALINT_TRAIT(is_union);
CUDALINT_TRAIT(is_class);
CUDALINT_TRAIT(is_function);
CUDALINT_TRAIT(is_pointer);
CUDALINT_TRAIT(is_reference);
CUDALINT_TRAIT(is_lvalue_reference);
CUDALINT_TRAIT(is_rvalue_reference);
CUDALINT_TRAIT(is_fundamental);
CUDALINT_TRAIT(is_scalar);
CUDALINT_TRAIT(is_object);
CUDALINT_TRAIT(is_const);
CUDALINT_TRAIT(is_volatile);
CUDALINT_TRAIT(is_empty);
CUDALINT_TRAIT(is_trivial);
CUDALINT_TRAIT(is_trivially_copyable);
CUDALINT_TRAIT(is_standard_layout);
CUDALINT_TRAIT(is_default_constructible);
CUDALINT_TRAIT(is_copy_constructible);
CUDALINT_TRAIT(is_move_constructible);
CUDALINT_TRAIT(is_copy_assignable);
CUDALINT_TRAIT(is_move_assignable);
CUDALINT_TRAIT(is_destructible);
CUDALINT_TRAIT(is_trivially_destructible);
CUDALINT_TRAIT(alignment_of);
CUDALINT_TRAIT(rank);
CUDALINT_RELATION(is_same);
CUDALINT_RELATION(is_base_of);
CUDALINT_RELATION(is_convertible);
CUDALINT_RELATION(is_constructible);
CUDALINT_RELATION(is_assignable);
CUDALINT_TRANSFORMATION(remove_const);
CUDALINT_TRANSFORMATION(remove_volatile);
CUDALINT_TRANSFORMATION(remove_cv);
CUDALINT_TRANSFORMATION(remove_reference);
CUDALINT_TRANSFORMATION(remove_pointer);
CUDALINT_TRANSFORMATION(remove_extent);
CUDALINT_TRANSFORMATION(remove_all_extents);
CUDALINT_TRANSFORMATION(add_const);
CUDALINT_TRANSFORMATION(add_volatile);
CUDALINT_TRANSFORMATION(add_cv);
CUDALINT_TRANSFORMATION(add_pointer);
CUDALINT_TRANSFORMATION(add_lvalue_reference);
CUDALINT_TRANSFORMATION(add_rvalue_reference);
CUDALINT_TRANSFORMATION(make_signed);
CUDALINT_TRANSFORMATION(make_unsigned);
CUDALINT_TRANSFORMATION(decay);
CUDALINT_TRANSFORMATION(underlying_type);
#undef CUDALINT_TRAIT
#undef CUDALINT_RELATION
#undef CUDALINT_TRANSFORMATION

using ::std::common_type, ::std::conditional, ::std::enable_if;
template <class... T> using common_type_t = typename common_type<T...>::type;
template <bool If, class Then, class Else> using conditional_t = typename conditional<If, Then, Else>::type;
template <bool If, class T = void> using enable_if_t = typename enable_if<If, T>::type;
template <class...> using void_t = void;
template <class T> struct type_identity {
    typedef T type;
};
template <class T> using type_identity_t = typename type_identity<T>::type;
template <class T> struct remove_cvref : remove_cv<remove_reference_t<T>> {};
template <class T> using remove_cvref_t = typename remove_cvref<T>::type;

template <class...> struct conjunction : true_type {};
template <class T, class... U> struct conjunction<T, U...> : conditional_t<bool(T::value), conjunction<U...>, T> {};
template <class...> struct disjunction : false_type {};
template <class T, class... U> struct disjunction<T, U...> : conditional_t<bool(T::value), T, disjunction<U...>> {};
template <class T> struct negation : bool_constant<!T::value> {};
template <class... T> constexpr bool conjunction_v = conjunction<T...>::value;
template <class... T> constexpr bool disjunction_v = disjunction<T...>::value;
template <class T> constexpr bool negation_v = !T::value;

using ::std::declval;
template <class F, class... Args> using invoke_result_t = decltype(declval<F>()(declval<Args>()...));
template <class Void, class F, class... Args> struct __invocation {
    typedef false_type valid;
};
template <class F, class... Args> struct __invocation<void_t<invoke_result_t<F, Args...>>, F, Args...> {
    typedef true_type valid;
    typedef invoke_result_t<F, Args...> type;
};
template <class F, class... Args> struct invoke_result : __invocation<void, F, Args...> {};
template <class F, class... Args> struct is_invocable : __invocation<void, F, Args...>::valid {};
template <class F, class... Args> constexpr bool is_invocable_v = is_invocable<F, Args...>::value;

__host__ __device__ constexpr bool is_constant_evaluated() noexcept { return __builtin_is_constant_evaluated(); }

} // namespace std
} // namespace cuda
