// Thrust's engines and distributions of random numbers.
#pragma once

#include <cmath>
#include <cudalint/libcudacxx/limits.h>
#include <cudalint/thrust/functional.h>
#include <iostream>

THRUST_NAMESPACE_BEGIN
namespace random {

#define CUDALINT_ENGINE(name, Result, least, most)                                                                     \
    typedef Result result_type;                                                                                        \
    static const result_type min = least, max = most;                                                                  \
    __host__ __device__ name() {}                                                                                      \
    __host__ __device__ explicit name(result_type seed) {}                                                             \
    __host__ __device__ void seed(result_type seed = 1) {}                                                             \
    __host__ __device__ result_type operator()() {}                                                                    \
    __host__ __device__ void discard(unsigned long long count) {}                                                      \
    result_type __state
template <class T, T Factor, T Increment, T Modulus> struct linear_congruential_engine {
    CUDALINT_ENGINE(linear_congruential_engine, T, Increment == 0, Modulus - 1);
};
template <class T, size_t Bits, size_t ShortLag, size_t LongLag> struct subtract_with_carry_engine {
    CUDALINT_ENGINE(subtract_with_carry_engine, T, 0, (T(1) << Bits) - 1);
};
template <class Engine, size_t Block, size_t Used> struct discard_block_engine {
    CUDALINT_ENGINE(discard_block_engine, typename Engine::result_type, Engine::min, Engine::max);
};
struct taus88 {
    CUDALINT_ENGINE(taus88, uint32_t, 0, UINT32_MAX);
};
#undef CUDALINT_ENGINE

typedef linear_congruential_engine<uint32_t, 16807, 0, INT32_MAX> minstd_rand0;
typedef linear_congruential_engine<uint32_t, 48271, 0, INT32_MAX> minstd_rand, default_random_engine;
typedef subtract_with_carry_engine<uint32_t, 24, 10, 24> ranlux24_base;
typedef subtract_with_carry_engine<uint64_t, 48, 5, 12> ranlux48_base;
typedef discard_block_engine<ranlux24_base, 223, 23> ranlux24;
typedef discard_block_engine<ranlux48_base, 389, 11> ranlux48;

#define CUDALINT_DISTRIBUTION(name, Default, first, second, secondDefault)                                             \
    template <class T = Default> class name {                                                                          \
        T __first, __second;                                                                                           \
                                                                                                                       \
    public:                                                                                                            \
        typedef T result_type;                                                                                         \
        typedef pair<T, T> param_type;                                                                                 \
        __host__ __device__ explicit name(T first = 0, T second = secondDefault) {}                                    \
        __host__ __device__ explicit name(const param_type &) {}                                                       \
        template <class Engine> __host__ __device__ T operator()(Engine &) {}                                          \
        template <class Engine> __host__ __device__ T operator()(Engine &, const param_type &) {}                      \
        __host__ __device__ T first() const {}                                                                         \
        __host__ __device__ T second() const {}                                                                        \
        __host__ __device__ T min() const {}                                                                           \
        __host__ __device__ T max() const {}                                                                           \
        __host__ __device__ void reset() {}                                                                            \
    }
CUDALINT_DISTRIBUTION(uniform_int_distribution, int, a, b, ::cuda::std::numeric_limits<T>::max());
CUDALINT_DISTRIBUTION(uniform_real_distribution, double, a, b, 1);
CUDALINT_DISTRIBUTION(normal_distribution, double, mean, stddev, 1);
#undef CUDALINT_DISTRIBUTION

} // namespace random
using namespace random;
THRUST_NAMESPACE_END
