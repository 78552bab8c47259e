// Thrust's iterator traits, its bases for iterators, and the fancy iterators.
#pragma once

#include <cudalint/thrust/functional.h>
#include <cudalint/thrust/policies.h>

THRUST_NAMESPACE_BEGIN

using ::cuda::std::iterator_traits;
struct use_default {};
struct forward_traversal_tag {};
struct bidirectional_traversal_tag : forward_traversal_tag {};
struct random_access_traversal_tag : bidirectional_traversal_tag {};
class iterator_core_access {};

namespace detail {
template <class It> using it_value_t = typename iterator_traits<It>::value_type;
template <class It> using it_reference_t = typename iterator_traits<It>::reference;
template <class It> using it_difference_t = typename iterator_traits<It>::difference_type;
template <class Given, class Default>
using or_default = ::cuda::std::conditional_t<__is_same(Given, use_default), Default, Given>;
} // namespace detail
template <class It> struct iterator_value {
    typedef detail::it_value_t<It> type;
};
template <class It> struct iterator_reference {
    typedef detail::it_reference_t<It> type;
};
template <class It> struct iterator_difference {
    typedef detail::it_difference_t<It> type;
};
template <class It> struct iterator_pointer {
    typedef typename iterator_traits<It>::pointer type;
};
template <class It> struct iterator_traversal {
    typedef random_access_traversal_tag type;
};
template <class It, class = void> struct iterator_system {
    typedef host_system_tag type;
};
template <class It> struct iterator_system<It, ::cuda::std::void_t<typename It::__system>> {
    typedef typename It::__system type;
};
template <class It> using iterator_value_t = detail::it_value_t<It>;
template <class It> using iterator_reference_t = detail::it_reference_t<It>;
template <class It> using iterator_difference_t = detail::it_difference_t<It>;
template <class It> using iterator_system_t = typename iterator_system<It>::type;

template <class Derived, class Value, class System, class Traversal, class Reference, class Difference = ptrdiff_t>
class iterator_facade {
public:
    typedef System __system;
    typedef ::cuda::std::remove_const_t<Value> value_type;
    typedef Reference reference;
    typedef ::cuda::std::add_pointer_t<Reference> pointer;
    typedef Difference difference_type;
    typedef ::std::random_access_iterator_tag iterator_category;

    __host__ __device__ reference operator*() const {}
    __host__ __device__ pointer operator->() const {}
    __host__ __device__ reference operator[](difference_type) const {}
    __host__ __device__ Derived &operator++() {}
    __host__ __device__ Derived &operator--() {}
    __host__ __device__ Derived operator++(int) {}
    __host__ __device__ Derived operator--(int) {}
    __host__ __device__ Derived &operator+=(difference_type) {}
    __host__ __device__ Derived &operator-=(difference_type) {}
    __host__ __device__ Derived operator-(difference_type) const {}
};
template <class It, class... A>
__host__ __device__ It operator+(const iterator_facade<It, A...> &, typename It::difference_type) {}
template <class It, class... A>
__host__ __device__ It operator+(typename It::difference_type, const iterator_facade<It, A...> &) {}
#define CUDALINT_OF_TWO(Result, op)                                                                                    \
    template <class It, class... A, class Other, class... B>                                                           \
    __host__ __device__ Result operator op(const iterator_facade<It, A...> &, const iterator_facade<Other, B...> &) {}
CUDALINT_OF_TWO(typename It::difference_type, -)
CUDALINT_OF_TWO(bool, ==)
CUDALINT_OF_TWO(bool, !=)
CUDALINT_OF_TWO(bool, <)
CUDALINT_OF_TWO(bool, <=)
CUDALINT_OF_TWO(bool, >)
CUDALINT_OF_TWO(bool, >=)
#undef CUDALINT_OF_TWO

namespace detail {
// Looks into `Base` only if it must, since that may be a plain number.
template <class Given, template <class...> class Trait, class Base> struct or_trait {
    typedef Given type;
};
template <template <class...> class Trait, class Base> struct or_trait<use_default, Trait, Base> : Trait<Base> {};
} // namespace detail
template <class Derived, class Base, class Value = use_default, class System = use_default,
          class Traversal = use_default, class Reference = use_default, class Difference = use_default>
class iterator_adaptor
    : public iterator_facade<Derived, typename detail::or_trait<Value, iterator_value, Base>::type,
                             detail::or_default<System, iterator_system_t<Base>>, Traversal,
                             typename detail::or_trait<Reference, iterator_reference, Base>::type,
                             typename detail::or_trait<Difference, iterator_difference, Base>::type> {
    Base __base;

public:
    typedef Base base_type;
    iterator_adaptor() = default;
    __host__ __device__ explicit iterator_adaptor(const Base &base) {}
    __host__ __device__ const Base &base() const {}

protected:
    __host__ __device__ const Base &base_reference() const {}
    __host__ __device__ Base &base_reference() {}
};

template <class It> __host__ __device__ detail::it_difference_t<It> distance(It first, It last) {}
template <class It, class Distance> __host__ __device__ void advance(It &place, Distance by) {}
template <class It> __host__ __device__ It next(It place, detail::it_difference_t<It> by = 1) {}
template <class It> __host__ __device__ It prev(It place, detail::it_difference_t<It> by = 1) {}

template <class T, class System = use_default, class Traversal = use_default, class Difference = use_default>
struct counting_iterator : iterator_adaptor<counting_iterator<T, System, Traversal, Difference>, T, T,
                                            detail::or_default<System, any_system_tag>, Traversal, T,
                                            detail::or_default<Difference, ptrdiff_t>> {
    __host__ __device__ counting_iterator() {}
    __host__ __device__ explicit counting_iterator(T first) {}
    template <class... Other> __host__ __device__ counting_iterator(const counting_iterator<T, Other...> &) {}
};
template <class T> __host__ __device__ counting_iterator<T> make_counting_iterator(T first) {}

template <class T, class Index = use_default, class System = use_default>
struct constant_iterator : iterator_adaptor<constant_iterator<T, Index, System>, ptrdiff_t, T,
                                            detail::or_default<System, any_system_tag>, use_default, T, ptrdiff_t> {
    __host__ __device__ constant_iterator() {}
    __host__ __device__ constant_iterator(const T &value, ptrdiff_t index = 0) {}
    __host__ __device__ const T &value() const {}
};
template <class T> __host__ __device__ constant_iterator<T> make_constant_iterator(T value) {}
template <class T, class Index>
__host__ __device__ constant_iterator<T, Index> make_constant_iterator(T value, Index index) {}

namespace detail {
struct any_assign {
    any_assign() = default;
    template <class T> __host__ __device__ any_assign(T) {}
};
} // namespace detail
template <class System = use_default>
struct discard_iterator
    : iterator_adaptor<discard_iterator<System>, ptrdiff_t, detail::any_assign,
                       detail::or_default<System, any_system_tag>, use_default, detail::any_assign &, ptrdiff_t> {
    __host__ __device__ discard_iterator(ptrdiff_t index = 0) {}
};
__host__ __device__ discard_iterator<> make_discard_iterator(ptrdiff_t index = 0);

template <class It> struct reverse_iterator : iterator_adaptor<reverse_iterator<It>, It> {
    reverse_iterator() = default;
    __host__ __device__ explicit reverse_iterator(It place) {}
    template <class Other> __host__ __device__ reverse_iterator(const reverse_iterator<Other> &) {}
};
template <class It> __host__ __device__ reverse_iterator<It> make_reverse_iterator(It place) {}

namespace detail {
template <class F, class It> struct transformed : ::cuda::std::invoke_result<F &, it_value_t<It> &> {};
template <class Reference, class F, class It>
using transformed_t = typename ::cuda::std::conditional_t<__is_same(Reference, use_default), transformed<F, It>,
                                                          ::cuda::std::type_identity<Reference>>::type;

// The system of several iterators that are used together.
template <class... It>
using system_of =
    ::cuda::std::conditional_t<(__is_same(iterator_system_t<It>, device_system_tag) || ...), device_system_tag,
                               ::cuda::std::conditional_t<(__is_same(iterator_system_t<It>, host_system_tag) || ...),
                                                          host_system_tag, any_system_tag>>;
} // namespace detail
template <class F, class It, class Reference = use_default, class Value = use_default>
struct transform_iterator
    : iterator_adaptor<transform_iterator<F, It, Reference, Value>, It,
                       detail::or_default<Value, ::cuda::std::remove_cvref_t<detail::transformed_t<Reference, F, It>>>,
                       use_default, use_default, detail::transformed_t<Reference, F, It>> {
    transform_iterator() = default;
    __host__ __device__ transform_iterator(const It &place, F function) {}
    __host__ __device__ explicit transform_iterator(const It &place) {}
    template <class... Other> __host__ __device__ transform_iterator(const transform_iterator<Other...> &) {}
    __host__ __device__ F functor() const {}
};
template <class F, class It>
__host__ __device__ transform_iterator<F, It> make_transform_iterator(It place, F function) {}

template <class F, class It>
struct transform_output_iterator : iterator_adaptor<transform_output_iterator<F, It>, It, use_default, use_default,
                                                    use_default, detail::any_assign> {
    transform_output_iterator() = default;
    __host__ __device__ transform_output_iterator(const It &place, F function) {}
};
template <class F, class It>
__host__ __device__ transform_output_iterator<F, It> make_transform_output_iterator(It place, F function) {}

template <class Elements, class Indices>
struct permutation_iterator
    : iterator_adaptor<permutation_iterator<Elements, Indices>, Indices, detail::it_value_t<Elements>,
                       detail::system_of<Elements, Indices>, use_default, detail::it_reference_t<Elements>> {
    permutation_iterator() = default;
    __host__ __device__ explicit permutation_iterator(Elements elements, Indices indices) {}
    template <class... Other> __host__ __device__ permutation_iterator(const permutation_iterator<Other...> &) {}
};
template <class Elements, class Indices>
__host__ __device__ permutation_iterator<Elements, Indices> make_permutation_iterator(Elements elements,
                                                                                      Indices indices) {}

template <class Tuple> class zip_iterator;
template <class... It>
class zip_iterator<tuple<It...>>
    : public iterator_facade<zip_iterator<tuple<It...>>, tuple<detail::it_value_t<It>...>, detail::system_of<It...>,
                             use_default, tuple<detail::it_reference_t<It>...>> {
    tuple<It...> __places;

public:
    zip_iterator() = default;
    __host__ __device__ zip_iterator(tuple<It...> places) {}
    __host__ __device__ zip_iterator(It... places) {}
    template <class Other> __host__ __device__ zip_iterator(const zip_iterator<Other> &) {}
    __host__ __device__ const tuple<It...> &get_iterator_tuple() const {}
};
#ifdef __cpp_deduction_guides
template <class... It> zip_iterator(tuple<It...>) -> zip_iterator<tuple<It...>>;
template <class... It> zip_iterator(It...) -> zip_iterator<tuple<It...>>;
#endif
template <class... It> __host__ __device__ zip_iterator<tuple<It...>> make_zip_iterator(tuple<It...> places) {}
template <class... It> __host__ __device__ zip_iterator<tuple<It...>> make_zip_iterator(It... places) {}

THRUST_NAMESPACE_END
