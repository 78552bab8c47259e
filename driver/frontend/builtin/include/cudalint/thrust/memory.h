// Thrust's pointers, references and allocators.
#pragma once

#include <cudalint/thrust/iterators.h>
#include <iosfwd>

THRUST_NAMESPACE_BEGIN

template <class T> class device_ptr;

template <class T> class device_reference {
    T *__address;

public:
    typedef ::cuda::std::remove_cv_t<T> value_type;
    typedef device_ptr<T> pointer;
    __host__ __device__ explicit device_reference(const pointer &address) {}
    device_reference(const device_reference &) = default;
    template <class U> __host__ __device__ device_reference(const device_reference<U> &) {}
    __host__ __device__ operator value_type() const {}
    __host__ __device__ pointer operator&() const {}
    __host__ __device__ const device_reference &operator=(const device_reference &) const {}
    template <class U> __host__ __device__ const device_reference &operator=(const device_reference<U> &) const {}
    __host__ __device__ device_reference &operator++() {}
    __host__ __device__ device_reference &operator--() {}
    __host__ __device__ value_type operator++(int) {}
    __host__ __device__ value_type operator--(int) {}
    __host__ __device__ void swap(device_reference other) {}
#define CUDALINT_ASSIGNMENT(op)                                                                                        \
    __host__ __device__ const device_reference &operator op(const value_type &) const {}
    CUDALINT_ASSIGNMENT(=)
    CUDALINT_ASSIGNMENT(+=)
    CUDALINT_ASSIGNMENT(-=)
    CUDALINT_ASSIGNMENT(*=)
    CUDALINT_ASSIGNMENT(/=)
    CUDALINT_ASSIGNMENT(%=)
    CUDALINT_ASSIGNMENT(&=)
    CUDALINT_ASSIGNMENT(|=)
    CUDALINT_ASSIGNMENT(^=)
    CUDALINT_ASSIGNMENT(<<=)
    CUDALINT_ASSIGNMENT(>>=)
#undef CUDALINT_ASSIGNMENT
};
template <class T> __host__ __device__ void swap(device_reference<T> a, device_reference<T> b) {}
template <class T>::std::ostream &operator<<(::std::ostream &, const device_reference<T> &) {}
template <class T> __host__ __device__ T &raw_reference_cast(T &reference) {}
template <class T> __host__ __device__ T &raw_reference_cast(device_reference<T> reference) {}

template <class T, class System, class Reference = use_default, class Derived = use_default>
class pointer
    : public iterator_adaptor<detail::or_default<Derived, pointer<T, System, Reference, Derived>>, T *, T, System,
                              use_default, detail::or_default<Reference, device_reference<T>>, ptrdiff_t> {
public:
    typedef T element_type, *raw_pointer;
    __host__ __device__ pointer() {}
    __host__ __device__ pointer(::std::nullptr_t) {}
    template <class U> __host__ __device__ explicit pointer(U *address) {}
    template <class U, class... Other> __host__ __device__ pointer(const pointer<U, Other...> &) {}
    __host__ __device__ T *get() const {}
    __host__ __device__ T *operator->() const {}
    __host__ __device__ explicit operator bool() const {}
};
template <class... A> __host__ __device__ bool operator==(pointer<A...>, ::std::nullptr_t) {}
template <class... A> __host__ __device__ bool operator!=(pointer<A...>, ::std::nullptr_t) {}
template <class... A> __host__ __device__ bool operator==(::std::nullptr_t, pointer<A...>) {}
template <class... A> __host__ __device__ bool operator!=(::std::nullptr_t, pointer<A...>) {}
template <class... A>::std::ostream &operator<<(::std::ostream &, const pointer<A...> &) {}

template <class T> class device_ptr : public pointer<T, device_system_tag, device_reference<T>, device_ptr<T>> {
public:
    __host__ __device__ device_ptr() {}
    __host__ __device__ device_ptr(::std::nullptr_t) {}
    template <class U> __host__ __device__ explicit device_ptr(U *address) {}
    template <class U> __host__ __device__ device_ptr(const device_ptr<U> &) {}
    template <class U> __host__ __device__ device_ptr &operator=(const device_ptr<U> &) {}
    __host__ __device__ device_ptr &operator=(::std::nullptr_t) {}
};
template <class T> using universal_ptr = pointer<T, device_system_tag, ::cuda::std::add_lvalue_reference_t<T>>;

namespace detail {
template <class Pointer> struct pointer_traits {
    typedef typename Pointer::raw_pointer raw_pointer;
};
template <class T> struct pointer_traits<T *> {
    typedef T *raw_pointer;
};
} // namespace detail
template <class Pointer>
__host__ __device__ typename detail::pointer_traits<Pointer>::raw_pointer raw_pointer_cast(Pointer address) {}
template <class T> __host__ __device__ device_ptr<T> device_pointer_cast(T *address) {}
template <class T> __host__ __device__ device_ptr<T> device_pointer_cast(const device_ptr<T> &address) {}

device_ptr<void> device_malloc(size_t bytes);
template <class T> device_ptr<T> device_malloc(size_t count) {}
void device_free(device_ptr<void> address);
template <class T> device_ptr<T> device_new(size_t count = 1) {}
template <class T> device_ptr<T> device_new(device_ptr<void> place, size_t count = 1) {}
template <class T> device_ptr<T> device_new(device_ptr<void> place, const T &value, size_t count = 1) {}
template <class T> void device_delete(device_ptr<T> address, size_t count = 1) {}

#define CUDALINT_ALLOCATOR(name, Pointer)                                                                              \
    template <class T> struct name {                                                                                   \
        typedef T value_type;                                                                                          \
        typedef Pointer<T> pointer;                                                                                    \
        typedef Pointer<const T> const_pointer;                                                                        \
        typedef iterator_reference_t<pointer> reference;                                                               \
        typedef iterator_reference_t<const_pointer> const_reference;                                                   \
        typedef size_t size_type;                                                                                      \
        typedef ptrdiff_t difference_type;                                                                             \
        template <class U> struct rebind {                                                                             \
            typedef name<U> other;                                                                                     \
        };                                                                                                             \
        __host__ __device__ name() {}                                                                                  \
        template <class U> __host__ __device__ name(const name<U> &) {}                                                \
        pointer allocate(size_type count) {}                                                                           \
        void deallocate(pointer address, size_type count) {}                                                           \
        size_type max_size() const {}                                                                                  \
        __host__ __device__ bool operator==(const name &) const {}                                                     \
        __host__ __device__ bool operator!=(const name &) const {}                                                     \
    }
CUDALINT_ALLOCATOR(device_allocator, device_ptr);
CUDALINT_ALLOCATOR(device_malloc_allocator, device_ptr);
CUDALINT_ALLOCATOR(device_new_allocator, device_ptr);
CUDALINT_ALLOCATOR(universal_allocator, universal_ptr);
CUDALINT_ALLOCATOR(universal_host_pinned_allocator, universal_ptr);
namespace system {
namespace cuda {
namespace experimental {
CUDALINT_ALLOCATOR(pinned_allocator, ::cuda::std::add_pointer_t);
}
} // namespace cuda
} // namespace system
#undef CUDALINT_ALLOCATOR

THRUST_NAMESPACE_END

// Within this class, the member type `pointer` is hidden by the class's own name.
namespace std {
template <class... A>
struct iterator_traits<THRUST_NS_QUALIFIER::pointer<A...>>
    : iterator_traits<typename THRUST_NS_QUALIFIER::pointer<A...>::iterator_adaptor> {};
} // namespace std
