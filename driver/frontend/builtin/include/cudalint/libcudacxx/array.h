// libcu++'s array and span.
#pragma once

#include <cudalint/libcudacxx/limits.h>
#include <cudalint/libcudacxx/utility.h>

namespace cuda {
namespace std {

#define CUDALINT_ELEMENT_ACCESS(specifier, constant, Element)                                                          \
    __host__ __device__ specifier Element &operator[](size_t index) constant { return __first[index]; }                \
    __host__ __device__ specifier Element &front() constant { return __first[0]; }                                     \
    __host__ __device__ specifier Element &back() constant { return __first[size() - 1]; }                             \
    __host__ __device__ specifier Element *data() constant { return __first; }                                         \
    __host__ __device__ specifier Element *begin() constant { return __first; }                                        \
    __host__ __device__ specifier Element *end() constant { return __first + size(); }

template <class T, size_t Size> struct array {
    typedef T value_type, &reference, *pointer, *iterator;
    typedef const T &const_reference, *const_pointer, *const_iterator;
    typedef size_t size_type;
    typedef ptrdiff_t difference_type;
    T __first[Size];

    CUDALINT_ELEMENT_ACCESS(CUDALINT_CONSTEXPR14, , T)
    CUDALINT_ELEMENT_ACCESS(constexpr, const, const T)
    __host__ __device__ CUDALINT_CONSTEXPR14 T &at(size_t index) { return __first[index]; }
    __host__ __device__ constexpr const T &at(size_t index) const { return __first[index]; }
    __host__ __device__ constexpr const T *cbegin() const { return __first; }
    __host__ __device__ constexpr const T *cend() const { return __first + Size; }
    __host__ __device__ constexpr size_t size() const { return Size; }
    __host__ __device__ constexpr size_t max_size() const { return Size; }
    __host__ __device__ constexpr bool empty() const { return Size == 0; }
    __host__ __device__ CUDALINT_CONSTEXPR14 void fill(const T &value) {
        for (T &element : __first) element = value;
    }
    __host__ __device__ void swap(array &other) {}
};
#ifdef __cpp_deduction_guides
template <class T, class... U> array(T, U...) -> array<T, 1 + sizeof...(U)>;
#endif
template <class T, size_t Size> __host__ __device__ bool operator==(const array<T, Size> &, const array<T, Size> &) {}
template <class T, size_t Size> __host__ __device__ bool operator!=(const array<T, Size> &, const array<T, Size> &) {}
template <size_t Index, class T, size_t Size> __host__ __device__ constexpr T &get(array<T, Size> &all) {
    return all.__first[Index];
}
template <size_t Index, class T, size_t Size> __host__ __device__ constexpr const T &get(const array<T, Size> &all) {
    return all.__first[Index];
}
template <size_t Index, class T, size_t Size> __host__ __device__ constexpr T &&get(array<T, Size> &&all) {
    return static_cast<T &&>(all.__first[Index]);
}
template <class T, size_t Size> struct tuple_size<array<T, Size>> : integral_constant<size_t, Size> {};
template <size_t Index, class T, size_t Size> struct tuple_element<Index, array<T, Size>> : type_identity<T> {};

constexpr size_t dynamic_extent = size_t(-1);
template <class T, size_t Extent = dynamic_extent> class span {
    T *__first = nullptr;
    size_t __count = 0;

public:
    typedef T element_type, &reference, *pointer, *iterator;
    typedef remove_cv_t<T> value_type;
    typedef size_t size_type;
    typedef ptrdiff_t difference_type;
    static constexpr size_t extent = Extent;

    span() = default;
    __host__ __device__ constexpr span(T *first, size_t count) : __first(first), __count(count) {}
    template <class U> __host__ __device__ constexpr span(T *first, U *last) : __first(first), __count(last - first) {}
    template <size_t Size> __host__ __device__ constexpr span(T (&all)[Size]) : __first(all), __count(Size) {}
    template <class Range, class = enable_if_t<!is_same<decay_t<Range>, span>::value &&
                                               is_convertible<decltype(declval<Range &>().data()), T *>::value>>
    __host__ __device__ constexpr span(Range &&all) : __first(all.data()), __count(all.size()) {}

    CUDALINT_ELEMENT_ACCESS(constexpr, const, T)
    __host__ __device__ constexpr size_t size() const { return __count; }
    __host__ __device__ constexpr size_t size_bytes() const { return __count * sizeof(T); }
    __host__ __device__ constexpr bool empty() const { return __count == 0; }
    __host__ __device__ span<T> first(size_t count) const {}
    __host__ __device__ span<T> last(size_t count) const {}
    __host__ __device__ span<T> subspan(size_t offset, size_t count = dynamic_extent) const {}
    template <size_t Count> __host__ __device__ span<T, Count> first() const {}
    template <size_t Count> __host__ __device__ span<T, Count> last() const {}
    template <size_t Offset, size_t Count = dynamic_extent>
    __host__ __device__ span<T, Count != dynamic_extent    ? Count
                                : Extent != dynamic_extent ? Extent - Offset
                                                           : Extent>
    subspan() const {}
};
#ifdef __cpp_deduction_guides
template <class T, class End> span(T *, End) -> span<T>;
template <class T, size_t Size> span(T (&)[Size]) -> span<T, Size>;
template <class T, size_t Size> span(array<T, Size> &) -> span<T, Size>;
template <class Range> span(Range &&) -> span<remove_pointer_t<decltype(declval<Range &>().data())>>;
#endif

#undef CUDALINT_ELEMENT_ACCESS

} // namespace std
} // namespace cuda

namespace std {
template <class T, size_t Size> struct tuple_size<::cuda::std::array<T, Size>> : integral_constant<size_t, Size> {};
template <size_t Index, class T, size_t Size> struct tuple_element<Index, ::cuda::std::array<T, Size>> {
    typedef T type;
};
} // namespace std
