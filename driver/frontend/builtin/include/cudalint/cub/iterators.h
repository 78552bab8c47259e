// CUB's iterators.
#pragma once

#include <cudalint/cub/types.h>

CUB_NAMESPACE_BEGIN

namespace detail {
template <class Derived, class Value, class Reference = Value> struct iterator {
    typedef Value value_type, *pointer;
    typedef Reference reference;
    typedef ptrdiff_t difference_type;
    typedef ::std::random_access_iterator_tag iterator_category;
    __host__ __device__ Reference operator*() const {}
    __host__ __device__ Reference operator[](ptrdiff_t) const {}
    __host__ __device__ Derived &operator++() {}
    __host__ __device__ Derived operator++(int) {}
    __host__ __device__ Derived &operator+=(ptrdiff_t) {}
    __host__ __device__ Derived &operator-=(ptrdiff_t) {}
    __host__ __device__ Derived operator+(ptrdiff_t) const {}
    __host__ __device__ Derived operator-(ptrdiff_t) const {}
    __host__ __device__ ptrdiff_t operator-(const Derived &) const {}
    __host__ __device__ bool operator==(const iterator &) const {}
    __host__ __device__ bool operator!=(const iterator &) const {}
    void *__place;
};
struct any_assign {
    template <class T> __host__ __device__ void operator=(const T &) {}
};
} // namespace detail

template <class It, class Offset = ptrdiff_t, class Value = typename ::std::iterator_traits<It>::value_type>
struct ArgIndexInputIterator : detail::iterator<ArgIndexInputIterator<It, Offset, Value>, KeyValuePair<Offset, Value>> {
    __host__ __device__ ArgIndexInputIterator(It place, Offset index = 0) {}
};
template <CacheLoadModifier Modifier, class T, class Offset = ptrdiff_t>
struct CacheModifiedInputIterator : detail::iterator<CacheModifiedInputIterator<Modifier, T, Offset>, T> {
    __host__ __device__ CacheModifiedInputIterator(const T *address) {}
};
template <CacheStoreModifier Modifier, class T, class Offset = ptrdiff_t>
struct CacheModifiedOutputIterator
    : detail::iterator<CacheModifiedOutputIterator<Modifier, T, Offset>, T, detail::any_assign> {
    __host__ __device__ CacheModifiedOutputIterator(T *address) {}
};

namespace of_older_toolkits {
template <class T, class Offset = ptrdiff_t>
struct CountingInputIterator : detail::iterator<CountingInputIterator<T, Offset>, T> {
    __host__ __device__ CountingInputIterator(const T &first) {}
};
template <class T, class Offset = ptrdiff_t>
struct ConstantInputIterator : detail::iterator<ConstantInputIterator<T, Offset>, T> {
    __host__ __device__ ConstantInputIterator(T value, Offset index = 0) {}
};
template <class T, class F, class It, class Offset = ptrdiff_t>
struct TransformInputIterator : detail::iterator<TransformInputIterator<T, F, It, Offset>, T> {
    __host__ __device__ TransformInputIterator(It place, F function) {}
};
template <class Offset = ptrdiff_t>
struct DiscardOutputIterator : detail::iterator<DiscardOutputIterator<Offset>, detail::any_assign> {
    __host__ __device__ DiscardOutputIterator(Offset index = 0) {}
};
} // namespace of_older_toolkits

CUB_NAMESPACE_END
