// CUB's version, namespace, small types, operators and traits.
#pragma once

#include <cudalint/libcudacxx/array.h>
#include <cudalint/libcudacxx/functional.h>
#include <cudalint/libcudacxx/math.h>

#define CUB_VERSION 300001
#define CUB_MAJOR_VERSION 3
#define CUB_MINOR_VERSION 0
#define CUB_SUBMINOR_VERSION 1
#define CUB_PATCH_NUMBER 0

#ifdef THRUST_CUB_WRAPPED_NAMESPACE
#define CUB_WRAPPED_NAMESPACE THRUST_CUB_WRAPPED_NAMESPACE
#endif
#ifdef CUB_WRAPPED_NAMESPACE
#define CUB_NS_PREFIX namespace CUB_WRAPPED_NAMESPACE {
#define CUB_NS_POSTFIX }
#define CUB_NS_QUALIFIER ::CUB_WRAPPED_NAMESPACE::cub
#endif
#ifndef CUB_NS_PREFIX
#define CUB_NS_PREFIX
#define CUB_NS_POSTFIX
#endif
#ifndef CUB_NS_QUALIFIER
#define CUB_NS_QUALIFIER ::cub
#endif
#define CUB_NAMESPACE_BEGIN CUB_NS_PREFIX namespace cub {
#define CUB_NAMESPACE_END                                                                                              \
    }                                                                                                                  \
    CUB_NS_POSTFIX

#define CUB_RUNTIME_FUNCTION __host__ __device__
#define CUB_PTX_WARP_THREADS 32
#define CUB_PTX_LOG_WARP_THREADS 5
#ifndef CubDebug
#define CubDebug(status) CUB_NS_QUALIFIER::Debug((cudaError_t)(status), __FILE__, __LINE__)
#endif
#ifndef CubDebugExit
#define CubDebugExit(status)                                                                                           \
    if (CubDebug(status)) {                                                                                            \
        exit(1);                                                                                                       \
    }
#endif

CUB_NAMESPACE_BEGIN

__host__ __device__ cudaError_t Debug(cudaError_t status, const char *file, int line);

struct NullType {};
template <int N> struct Log2 {
    enum { VALUE = N > 1 ? 32 - __builtin_clz(N - 1) : 0 };
};
template <int N> struct PowerOfTwo {
    enum { VALUE = (N & (N - 1)) == 0 };
};

template <class T> struct Uninitialized {
    alignas(T) char storage[sizeof(T)];
    __host__ __device__ T &Alias() {}
};

template <class K, class V> struct KeyValuePair {
    typedef K Key;
    typedef V Value;
    K key;
    V value;
    KeyValuePair() = default;
    __host__ __device__ KeyValuePair(const K &key, const V &value) {}
    __host__ __device__ bool operator!=(const KeyValuePair &) {}
};

template <class T> struct DoubleBuffer {
    T *d_buffers[2]{};
    int selector = 0;
    DoubleBuffer() = default;
    __host__ __device__ DoubleBuffer(T *current, T *alternate) {}
    __host__ __device__ T *Current() {}
    __host__ __device__ T *Alternate() {}
};

template <class T, class It = T *> struct FutureValue {
    __host__ __device__ explicit FutureValue(It place) {}
    __host__ __device__ operator T() {}
};

template <class T> struct FpLimits {
    static __host__ __device__ T Max() {}
    static __host__ __device__ T Lowest() {}
};
template <class T> struct NumericTraits : FpLimits<T> {
    typedef ::cuda::std::conditional_t<
        sizeof(T) == 1, unsigned char,
        ::cuda::std::conditional_t<
            sizeof(T) == 2, unsigned short,
            ::cuda::std::conditional_t<sizeof(T) == 4, unsigned,
                                       ::cuda::std::conditional_t<__is_same(T, long) || __is_same(T, unsigned long),
                                                                  unsigned long, unsigned long long>>>>
        UnsignedBits;
    static __host__ __device__ UnsignedBits TwiddleIn(UnsignedBits key) {}
    static __host__ __device__ UnsignedBits TwiddleOut(UnsignedBits key) {}
};
template <class T> struct Traits : NumericTraits<::cuda::std::remove_cv_t<T>> {};

struct ArgMin {
    template <class K, class V>
    __host__ __device__ KeyValuePair<K, V> operator()(const KeyValuePair<K, V> &, const KeyValuePair<K, V> &) const {}
};
struct ArgMax : ArgMin {};
template <class To> struct CastOp {
    template <class From> __host__ __device__ To operator()(From &&) const {}
};

enum CacheLoadModifier { LOAD_DEFAULT, LOAD_CA, LOAD_CG, LOAD_CS, LOAD_CV, LOAD_LDG, LOAD_VOLATILE };
enum CacheStoreModifier { STORE_DEFAULT, STORE_WB, STORE_CG, STORE_CS, STORE_WT, STORE_VOLATILE };
template <CacheLoadModifier, class It> __device__ typename ::std::iterator_traits<It>::value_type ThreadLoad(It from) {}
template <CacheStoreModifier, class It, class T> __device__ void ThreadStore(It to, T value) {}

// What older toolkits have. A project's own replacement in CUB's namespace hides these.
namespace of_older_toolkits {
typedef ::cuda::std::plus<> Sum;
typedef ::cuda::std::minus<> Difference;
typedef ::cuda::std::divides<> Division;
typedef ::cuda::std::equal_to<> Equality;
typedef ::cuda::std::not_equal_to<> Inequality;
typedef ::cuda::minimum<> Min;
typedef ::cuda::maximum<> Max;
template <int N> struct Int2Type {
    enum { VALUE = N };
};
__device__ unsigned LaneId(), WarpId();
} // namespace of_older_toolkits
using namespace of_older_toolkits;

CUB_NAMESPACE_END
