// What stands for the names of a header that is missing. driver/frontend/unknown/opaque_names.cpp hands these out.
// They fit into any expression, so the code around them compiles, and the lowering takes each for unknown.
#pragma once

namespace __cudalint {

#define __CUDALINT_ANYWHERE __host__ __device__
#if __cplusplus >= 201703L
#define __CUDALINT_VALUE auto
#else
#define __CUDALINT_VALUE long long
#endif

template <class... Tags> struct opaque;
using any = opaque<>;

// Each name that follows `.`, `->` or `::` in the project is made a member of one of these two.
struct scope {
    static any value;
};
struct members {
    static any value;
    template <class... T, class... A> __CUDALINT_ANYWHERE static any &call(A &&...);
    template <__CUDALINT_VALUE, __CUDALINT_VALUE..., class... A> __CUDALINT_ANYWHERE static any &call(A &&...);
    template <__CUDALINT_VALUE, class, class..., class... A> __CUDALINT_ANYWHERE static any &call(A &&...);
    template <class, __CUDALINT_VALUE, __CUDALINT_VALUE..., class... A> __CUDALINT_ANYWHERE static any &call(A &&...);
    template <class, __CUDALINT_VALUE, class, class..., class... A> __CUDALINT_ANYWHERE static any &call(A &&...);
    template <class, class, __CUDALINT_VALUE, __CUDALINT_VALUE..., class... A>
    __CUDALINT_ANYWHERE static any &call(A &&...);
    __CUDALINT_ANYWHERE static any *begin();
    __CUDALINT_ANYWHERE static any *end();
};

template <bool, class = void> struct only_if {};
template <class T> struct only_if<true, T> {
    using type = T;
};
template <class T> struct is_opaque {
    static constexpr bool value = false;
};
template <class... Tags> struct is_opaque<opaque<Tags...>> {
    static constexpr bool value = true;
};
struct operand;
template <> struct is_opaque<operand> : is_opaque<any> {};
template <class T> struct is_opaque<T &> : is_opaque<T> {};
template <class T> struct is_opaque<const T> : is_opaque<T> {};
template <class T> struct is_opaque<volatile T> : is_opaque<T> {};
template <class T> struct is_opaque<const volatile T> : is_opaque<T> {};

template <class... Tags> struct opaque : members {
    opaque() = default;
    // Nothing converts to `any`, or `test ? 0 : value` would be ambiguous.
    template <class... A, bool isNamed = sizeof...(Tags) != 0, class = typename only_if<isNamed>::type>
    __CUDALINT_ANYWHERE opaque(A &&...);
    template <class T, class = typename only_if<!is_opaque<T>::value>::type> __CUDALINT_ANYWHERE operator T() const;
    template <class T, class = typename only_if<!is_opaque<T>::value>::type>
    __CUDALINT_ANYWHERE operator T &() const volatile;
    // For `switch`, which takes no template.
    __CUDALINT_ANYWHERE operator long long() const;
    template <class A> __CUDALINT_ANYWHERE any &operator=(A &&);
    template <class A> __CUDALINT_ANYWHERE any &operator=(A &&) const volatile;
    template <class A> __CUDALINT_ANYWHERE any &operator[](A &&) const;
    template <class... A> __CUDALINT_ANYWHERE any &operator()(A &&...) const;
    __CUDALINT_ANYWHERE any *operator->() const;
    __CUDALINT_ANYWHERE any &operator++(int) const;
    __CUDALINT_ANYWHERE any &operator--(int) const;
};

// What comes of arithmetic with it: a pointer stays one, so that it can still choose a template's instance.
template <class T> struct sum {
    using type = any &;
};
template <class T> struct sum<T &> : sum<T> {};
template <class T> struct sum<const T> : sum<T> {};
template <class T> struct sum<T *> {
    using type = T *;
};

#define __CUDALINT_BINARY(result, sign)                                                                                \
    template <class A, class B, class = typename only_if<is_opaque<A>::value || is_opaque<B>::value>::type>            \
    __CUDALINT_ANYWHERE result operator sign(A &&, B &&);
// clang-format off
#define __CUDALINT_ARITHMETIC(result, sign) __CUDALINT_BINARY(result, sign) __CUDALINT_BINARY(any &, sign##=)
#define __CUDALINT_UNARY(sign)                                                                                         \
    template <class A, class = typename only_if<is_opaque<A>::value>::type>                                            \
    __CUDALINT_ANYWHERE any &operator sign(A &&);
__CUDALINT_ARITHMETIC(typename sum<A>::type, +) __CUDALINT_ARITHMETIC(typename sum<A>::type, -)
__CUDALINT_ARITHMETIC(any &, *) __CUDALINT_ARITHMETIC(any &, /) __CUDALINT_ARITHMETIC(any &, %)
__CUDALINT_ARITHMETIC(any &, &) __CUDALINT_ARITHMETIC(any &, |) __CUDALINT_ARITHMETIC(any &, ^)
__CUDALINT_ARITHMETIC(any &, <<) __CUDALINT_ARITHMETIC(any &, >>)
__CUDALINT_BINARY(bool, ==) __CUDALINT_BINARY(bool, !=) __CUDALINT_BINARY(bool, <) __CUDALINT_BINARY(bool, >)
__CUDALINT_BINARY(bool, <=) __CUDALINT_BINARY(bool, >=)
__CUDALINT_UNARY(+) __CUDALINT_UNARY(-) __CUDALINT_UNARY(*) __CUDALINT_UNARY(~) __CUDALINT_UNARY(++)
__CUDALINT_UNARY(--)
    // clang-format on

    // A function that the arguments' own namespaces have is a better match than this one.
    struct operand {
    template <class... A> __CUDALINT_ANYWHERE operand(A &&...);
};
#define __CUDALINT_OPERANDS operand = {}, operand = {}, operand = {}, operand = {}, operand = {}, operand = {}
__CUDALINT_ANYWHERE any &call(__CUDALINT_OPERANDS, __CUDALINT_OPERANDS, __CUDALINT_OPERANDS, __CUDALINT_OPERANDS);

// Class templates, by which of their first arguments are types (t) and which are values (v).
template <class... T> using template_t = opaque<T...>;
template <__CUDALINT_VALUE...> struct values;
template <__CUDALINT_VALUE... V> using template_v = opaque<values<V...>>;
template <__CUDALINT_VALUE V, class... T> using template_vt = opaque<values<V>, T...>;
template <class T, __CUDALINT_VALUE... V> using template_tv = opaque<T, values<V...>>;
template <class T, __CUDALINT_VALUE V, class... U> using template_tvt = opaque<T, values<V>, U...>;
template <class T, class U, __CUDALINT_VALUE... V> using template_ttv = opaque<T, U, values<V...>>;

#undef __CUDALINT_ANYWHERE
#undef __CUDALINT_VALUE
#undef __CUDALINT_BINARY
#undef __CUDALINT_ARITHMETIC
#undef __CUDALINT_UNARY
#undef __CUDALINT_OPERANDS

extern any value;
// Each name behind `case` becomes one of its enumerators.
enum label : int {};

} // namespace __cudalint

// A generated header has this where the build would put a value that cannot be told.
extern __cudalint::any __cudalint_unknown;

// For a macro of a missing header that defines a function or a variable.
#define __CUDALINT_JOINED(name, number) name##number
#define __CUDALINT_NUMBERED(number) __CUDALINT_JOINED(defined_by_macro_, number)
