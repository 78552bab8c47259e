// Complex numbers. This is included once in libcu++'s namespace and once in Thrust's, whose types are distinct.

template <class T> class alignas(2 * sizeof(T)) complex {
    T __re, __im;

public:
    typedef T value_type;
    complex() = default;
    __host__ __device__ constexpr complex(const T &re, const T &im = T()) : __re(re), __im(im) {}
    // From any library's complex number.
    template <class U, template <class> class Other, class = decltype(::std::declval<Other<U>>().imag())>
    __host__ __device__ constexpr complex(const Other<U> &other) : __re(other.real()), __im(other.imag()) {}
    __host__ __device__ complex &operator=(const T &re) {}
    __host__ __device__ operator ::std::complex<T>() const {}
    __host__ __device__ constexpr T real() const { return __re; }
    __host__ __device__ constexpr T imag() const { return __im; }
    __host__ __device__ T real() const volatile {}
    __host__ __device__ T imag() const volatile {}
    __host__ __device__ void real(T re) {}
    __host__ __device__ void imag(T im) {}
    template <class U> __host__ __device__ complex &operator+=(const U &) {}
    template <class U> __host__ __device__ complex &operator-=(const U &) {}
    template <class U> __host__ __device__ complex &operator*=(const U &) {}
    template <class U> __host__ __device__ complex &operator/=(const U &) {}
};

#define CUDALINT_OF_TWO(Result, name)                                                                                  \
    template <class T, class U> __host__ __device__ Result name(const complex<T> &, const complex<U> &) {}             \
    template <class T, class U> __host__ __device__ Result name(const complex<T> &, const U &) {}                      \
    template <class T, class U> __host__ __device__ Result name(const T &, const complex<U> &) {}
#define CUDALINT_OF_ONE(Result, name)                                                                                  \
    template <class T> __host__ __device__ Result name(const complex<T> &) {}
template <class T, class U> using __common_complex = complex<typename ::std::common_type<T, U>::type>;
#define CUDALINT_COMMON __common_complex<T, U>
CUDALINT_OF_TWO(CUDALINT_COMMON, operator+)
CUDALINT_OF_TWO(CUDALINT_COMMON, operator-)
CUDALINT_OF_TWO(CUDALINT_COMMON, operator*)
CUDALINT_OF_TWO(CUDALINT_COMMON, operator/)
CUDALINT_OF_TWO(CUDALINT_COMMON, pow)
CUDALINT_OF_TWO(bool, operator==)
CUDALINT_OF_TWO(bool, operator!=)
CUDALINT_OF_ONE(T, real)
CUDALINT_OF_ONE(T, imag)
CUDALINT_OF_ONE(T, abs)
CUDALINT_OF_ONE(T, arg)
CUDALINT_OF_ONE(T, norm)
CUDALINT_OF_ONE(complex<T>, operator+)
CUDALINT_OF_ONE(complex<T>, operator-)
CUDALINT_OF_ONE(complex<T>, conj)
CUDALINT_OF_ONE(complex<T>, proj)
CUDALINT_OF_ONE(complex<T>, sqrt)
CUDALINT_OF_ONE(complex<T>, exp)
CUDALINT_OF_ONE(complex<T>, log)
CUDALINT_OF_ONE(complex<T>, log10)
CUDALINT_OF_ONE(complex<T>, sin)
CUDALINT_OF_ONE(complex<T>, cos)
CUDALINT_OF_ONE(complex<T>, tan)
CUDALINT_OF_ONE(complex<T>, asin)
CUDALINT_OF_ONE(complex<T>, acos)
CUDALINT_OF_ONE(complex<T>, atan)
CUDALINT_OF_ONE(complex<T>, sinh)
CUDALINT_OF_ONE(complex<T>, cosh)
CUDALINT_OF_ONE(complex<T>, tanh)
CUDALINT_OF_ONE(complex<T>, asinh)
CUDALINT_OF_ONE(complex<T>, acosh)
CUDALINT_OF_ONE(complex<T>, atanh)
template <class T, class U = T> __host__ __device__ CUDALINT_COMMON polar(const T &length, const U &angle = U()) {}
template <class T>::std::ostream &operator<<(::std::ostream &, const complex<T> &) {}
template <class T>::std::istream &operator>>(::std::istream &, complex<T> &) {}
#undef CUDALINT_OF_TWO
#undef CUDALINT_OF_ONE
#undef CUDALINT_COMMON
