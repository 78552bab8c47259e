// c10's views, optional values and pointers.
#pragma once

#include "macros.h"
#include <array>
#include <cstdint>
#include <memory>
#include <ostream>
#include <string>
#include <vector>
#if __cplusplus >= 201703L
#include <optional>
#include <string_view>
#endif

namespace c10 {

#if __cplusplus >= 201703L
using std::make_optional;
using std::nullopt;
using std::nullopt_t;
using std::optional;
using std::string_view;
#else
struct nullopt_t {
    constexpr explicit nullopt_t(int) {}
};
constexpr nullopt_t nullopt(0);
template <class T> class optional {
    alignas(T) char __value[sizeof(T)];
    bool __isSet;

public:
    optional() {}
    optional(nullopt_t) {}
    template <class U = T, class = std::enable_if_t<std::is_convertible<U, T>::value>> optional(U &&) {}
    template <class U, class = std::enable_if_t<std::is_convertible<U, T>::value>> optional(const optional<U> &) {}
    explicit operator bool() const;
    bool has_value() const;
    T &value(), &operator*(), *operator-> ();
    const T &value() const, &operator*() const, *operator-> () const;
    template <class U> T value_or(U &&) const;
    template <class... A> T &emplace(A &&...);
    void reset();
    template <class U> bool operator==(const U &) const;
    template <class U> bool operator!=(const U &) const;
};
template <class T> optional<std::decay_t<T>> make_optional(T &&);
using string_view = std::string;
#endif

template <class T, unsigned N = 4> struct SmallVector : std::vector<T> {
    using std::vector<T>::vector;
    SmallVector() = default;
    template <class Range, class = typename Range::const_iterator> explicit SmallVector(const Range &);
};
using DimVector = SmallVector<int64_t, 5>;

template <class T> class ArrayRef {
    const T *__first;
    size_t __count;

public:
    using value_type = T;
    using size_type = size_t;
    using iterator = const T *;
    using const_iterator = const T *;
    using reverse_iterator = std::reverse_iterator<iterator>;

    ArrayRef();
    ArrayRef(const T &only);
    ArrayRef(const T *first, size_t count);
    ArrayRef(const T *first, const T *last);
    ArrayRef(const std::initializer_list<T> &);
    template <class Allocator> ArrayRef(const std::vector<T, Allocator> &);
    template <size_t N> ArrayRef(const std::array<T, N> &);
    template <size_t N> ArrayRef(const T (&)[N]);

    size_t size() const;
    bool empty() const, equals(ArrayRef) const;
    const T *data() const, *begin() const, *end() const, *cbegin() const, *cend() const;
    reverse_iterator rbegin() const, rend() const;
    const T &operator[](size_t) const, &at(size_t) const, &front() const, &back() const;
    ArrayRef slice(size_t first) const, slice(size_t first, size_t count) const;
    std::vector<T> vec() const;
};
#define CUDALINT_COMPARISON(sign)                                                                                      \
    template <class T> bool operator sign(ArrayRef<T>, ArrayRef<T>);                                                   \
    template <class T> bool operator sign(const std::vector<T> &, ArrayRef<T>);                                        \
    template <class T> bool operator sign(ArrayRef<T>, const std::vector<T> &)
CUDALINT_COMPARISON(==);
CUDALINT_COMPARISON(!=);
#undef CUDALINT_COMPARISON
template <class T> std::ostream &operator<<(std::ostream &, ArrayRef<T>);
using IntArrayRef = ArrayRef<int64_t>;
using IntList = IntArrayRef;

template <class T> struct OptionalArrayRef : optional<ArrayRef<T>> {
    OptionalArrayRef();
    OptionalArrayRef(nullopt_t);
    OptionalArrayRef(const T &only);
    OptionalArrayRef(ArrayRef<T>);
    OptionalArrayRef(const std::initializer_list<T> &);
    OptionalArrayRef(const std::vector<T> &);
};
using OptionalIntArrayRef = OptionalArrayRef<int64_t>;

template <class T> struct List : std::vector<T> {
    using std::vector<T>::vector;
    T get(size_t) const;
    std::vector<T> vec() const;
};

struct intrusive_ptr_target {
    virtual ~intrusive_ptr_target();
};
template <class T> struct intrusive_ptr : std::shared_ptr<T> {
    intrusive_ptr() {}
    intrusive_ptr(std::nullptr_t) {}
    template <class U> intrusive_ptr(const intrusive_ptr<U> &) {}
    bool defined() const {}
};
template <class T, class... A> intrusive_ptr<T> make_intrusive(A &&...) {}

template <class T> struct MaybeOwned {
    ~MaybeOwned();
    const T &operator*() const, *operator-> () const;
};

template <class Integer> struct integer_iterator {
    Integer value;
    Integer operator*() const;
    integer_iterator &operator++();
    bool operator==(const integer_iterator &) const, operator!=(const integer_iterator &) const;
};
template <class Integer> struct integer_range {
    integer_iterator<Integer> begin() const, end() const;
};
template <class Integer> integer_range<Integer> irange(Integer end);
template <class First, class Integer> integer_range<Integer> irange(First begin, Integer end);

template <class Range> int64_t multiply_integers(const Range &);
template <class Iterator> int64_t multiply_integers(Iterator first, Iterator last);
int64_t maybe_wrap_dim(int64_t dim, int64_t rank, bool wrap_scalar = true);

} // namespace c10
