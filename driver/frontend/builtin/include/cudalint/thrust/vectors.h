// Thrust's vectors.
#pragma once

#include <cudalint/thrust/algorithms.h>

THRUST_NAMESPACE_BEGIN

// The model of vectors knows a constructor by its class, so these are not inherited.
#define CUDALINT_CONSTRUCTORS(name)                                                                                    \
    name() {}                                                                                                          \
    explicit name(const Allocator &) {}                                                                                \
    explicit name(size_t count) {}                                                                                     \
    explicit name(size_t count, const Allocator &) {}                                                                  \
    explicit name(size_t count, const T &value) {}                                                                     \
    explicit name(size_t count, const T &value, const Allocator &) {}                                                  \
    name(const name &) {}                                                                                              \
    name(name &&) {}                                                                                                   \
    name(::std::initializer_list<T>) {}                                                                                \
    template <class U, class Other> name(const detail::vector_base<U, Other> &) {}                                     \
    template <class U, class Other> name(const ::std::vector<U, Other> &) {}                                           \
    template <class It, class = detail::it_value_t<It>> name(It first, It last) {}                                     \
    template <class It, class = detail::it_value_t<It>> name(It first, It last, const Allocator &) {}                  \
    ~name() {}                                                                                                         \
    name &operator=(const name &) {}                                                                                   \
    name &operator=(name &&) {}                                                                                        \
    name &operator=(::std::initializer_list<T>) {}                                                                     \
    template <class U, class Other> name &operator=(const detail::vector_base<U, Other> &) {}                          \
    template <class U, class Other> name &operator=(const ::std::vector<U, Other> &) {}

namespace detail {

template <class Pointer> struct normal_iterator : iterator_adaptor<normal_iterator<Pointer>, Pointer> {
    normal_iterator() = default;
    __host__ __device__ normal_iterator(Pointer address) {}
    template <class Other, class = ::cuda::std::enable_if_t<::std::is_convertible<Other, Pointer>::value>>
    __host__ __device__ normal_iterator(const normal_iterator<Other> &) {}
};

template <class T, class Allocator> class vector_base {
    void *__first;
    size_t __count, __capacity;

public:
    typedef T value_type;
    typedef Allocator allocator_type;
    typedef size_t size_type;
    typedef ptrdiff_t difference_type;
    typedef typename ::std::allocator_traits<Allocator>::pointer pointer;
    typedef typename ::std::allocator_traits<Allocator>::const_pointer const_pointer;
    typedef it_reference_t<pointer> reference;
    typedef it_reference_t<const_pointer> const_reference;
    typedef normal_iterator<pointer> iterator;
    typedef normal_iterator<const_pointer> const_iterator;
    typedef THRUST_NS_QUALIFIER::reverse_iterator<iterator> reverse_iterator;
    typedef THRUST_NS_QUALIFIER::reverse_iterator<const_iterator> const_reverse_iterator;

    CUDALINT_CONSTRUCTORS(vector_base)

#define CUDALINT_ACCESS(Result, signature)                                                                             \
    __host__ __device__ Result signature {}                                                                            \
    __host__ __device__ const_##Result signature const {}
    CUDALINT_ACCESS(reference, operator[](size_type index))
    CUDALINT_ACCESS(reference, front())
    CUDALINT_ACCESS(reference, back())
    CUDALINT_ACCESS(pointer, data())
    CUDALINT_ACCESS(iterator, begin())
    CUDALINT_ACCESS(iterator, end())
    CUDALINT_ACCESS(reverse_iterator, rbegin())
    CUDALINT_ACCESS(reverse_iterator, rend())
#undef CUDALINT_ACCESS
    __host__ __device__ const_iterator cbegin() const {}
    __host__ __device__ const_iterator cend() const {}
    __host__ __device__ const_reverse_iterator crbegin() const {}
    __host__ __device__ const_reverse_iterator crend() const {}
    __host__ __device__ size_type size() const {}
    __host__ __device__ size_type max_size() const {}
    __host__ __device__ size_type capacity() const {}
    __host__ __device__ bool empty() const {}

    void resize(size_type count) {}
    void resize(size_type count, const T &value) {}
    void reserve(size_type count) {}
    void shrink_to_fit() {}
    void clear() {}
    void push_back(const T &value) {}
    void pop_back() {}
    void swap(vector_base &other) {}
    void assign(size_type count, const T &value) {}
    template <class It> void assign(It first, It last) {}
    iterator insert(iterator place, const T &value) {}
    void insert(iterator place, size_type count, const T &value) {}
    template <class It> void insert(iterator place, It first, It last) {}
    iterator erase(iterator place) {}
    iterator erase(iterator first, iterator last) {}
    Allocator get_allocator() const {}
};

#define CUDALINT_COMPARISON(op)                                                                                        \
    template <class... A, class... B> bool operator op(const vector_base<A...> &, const vector_base<B...> &) {}        \
    template <class... A, class... B> bool operator op(const vector_base<A...> &, const ::std::vector<B...> &) {}      \
    template <class... A, class... B> bool operator op(const ::std::vector<A...> &, const vector_base<B...> &) {}
CUDALINT_COMPARISON(==)
CUDALINT_COMPARISON(!=)
#undef CUDALINT_COMPARISON

} // namespace detail

template <class T, class Allocator = ::std::allocator<T>> class host_vector : public detail::vector_base<T, Allocator> {
public:
    CUDALINT_CONSTRUCTORS(host_vector)
};
template <class T, class Allocator = device_allocator<T>>
class device_vector : public detail::vector_base<T, Allocator> {
public:
    CUDALINT_CONSTRUCTORS(device_vector)
};
#undef CUDALINT_CONSTRUCTORS

template <class T, class Allocator = universal_allocator<T>> using universal_vector = detail::vector_base<T, Allocator>;
template <class T> using universal_host_pinned_vector = detail::vector_base<T, universal_host_pinned_allocator<T>>;

THRUST_NAMESPACE_END
