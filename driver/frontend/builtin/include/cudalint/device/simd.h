// Intrinsics on the bytes and halves of a word, and the three-way minima and maxima.
#pragma once

#include <crt/host_defines.h>

#define CUDALINT_UNARY(name) __device__ unsigned __v##name##2(unsigned), __v##name##4(unsigned)
#define CUDALINT_BINARY(name) __device__ unsigned __v##name##2(unsigned, unsigned), __v##name##4(unsigned, unsigned)
#define CUDALINT_SIGNS(name)                                                                                           \
    CUDALINT_BINARY(name##s);                                                                                          \
    CUDALINT_BINARY(name##u)
#define CUDALINT_SATURATING(name)                                                                                      \
    CUDALINT_BINARY(name);                                                                                             \
    CUDALINT_BINARY(name##ss);                                                                                         \
    CUDALINT_BINARY(name##us)
#define CUDALINT_COMPARISONS(name)                                                                                     \
    CUDALINT_BINARY(name##eq);                                                                                         \
    CUDALINT_BINARY(name##ne);                                                                                         \
    CUDALINT_SIGNS(name##lt);                                                                                          \
    CUDALINT_SIGNS(name##le);                                                                                          \
    CUDALINT_SIGNS(name##gt);                                                                                          \
    CUDALINT_SIGNS(name##ge)

CUDALINT_UNARY(abs);
CUDALINT_UNARY(absss);
CUDALINT_UNARY(neg);
CUDALINT_UNARY(negss);
CUDALINT_SATURATING(add);
CUDALINT_SATURATING(sub);
CUDALINT_BINARY(haddu);
CUDALINT_SIGNS(avg);
CUDALINT_SIGNS(absdiff);
CUDALINT_SIGNS(sad);
CUDALINT_SIGNS(min);
CUDALINT_SIGNS(max);
CUDALINT_COMPARISONS(cmp);
CUDALINT_COMPARISONS(set);

#define CUDALINT_TERNARY(name)                                                                                         \
    __host__ __device__ int name##_s32(int, int, int);                                                                 \
    __host__ __device__ int name##_s32_relu(int, int, int);                                                            \
    __host__ __device__ unsigned name##_u32(unsigned, unsigned, unsigned);                                             \
    __host__ __device__ unsigned name##_s16x2(unsigned, unsigned, unsigned);                                           \
    __host__ __device__ unsigned name##_s16x2_relu(unsigned, unsigned, unsigned);                                      \
    __host__ __device__ unsigned name##_u16x2(unsigned, unsigned, unsigned)
#define CUDALINT_EXTREME(name)                                                                                         \
    CUDALINT_TERNARY(__vi##name##3);                                                                                   \
    CUDALINT_TERNARY(__viadd##name);                                                                                   \
    __host__ __device__ int __vi##name##_s32_relu(int, int);                                                           \
    __host__ __device__ unsigned __vi##name##_s16x2_relu(unsigned, unsigned);                                          \
    __host__ __device__ int __vib##name##_s32(int, int, bool *);                                                       \
    __host__ __device__ unsigned __vib##name##_u32(unsigned, unsigned, bool *);                                        \
    __host__ __device__ unsigned __vib##name##_s16x2(unsigned, unsigned, bool *, bool *);                              \
    __host__ __device__ unsigned __vib##name##_u16x2(unsigned, unsigned, bool *, bool *)

CUDALINT_EXTREME(min);
CUDALINT_EXTREME(max);

#undef CUDALINT_UNARY
#undef CUDALINT_BINARY
#undef CUDALINT_SIGNS
#undef CUDALINT_SATURATING
#undef CUDALINT_COMPARISONS
#undef CUDALINT_TERNARY
#undef CUDALINT_EXTREME
