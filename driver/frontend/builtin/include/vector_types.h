// The vector types and dim3.
#pragma once

#define __VECTOR_TYPES_H__

#include <crt/host_defines.h>
#include <cudalint/languages.h>
#include <stddef.h>

// Two and four components are aligned to their size, up to 16 bytes.
#define CUDALINT_VECTOR4(Name, T, bytes)                                                                               \
    struct __align__(bytes) Name {                                                                                     \
        T x, y, z, w;                                                                                                  \
    };                                                                                                                 \
    CUDALINT_TYPEDEF(struct, Name)
#define CUDALINT_VECTORS(Name, T)                                                                                      \
    struct Name##1 { T x; };                                                                                           \
    struct __align__(2 * sizeof(T)) Name##2 { T x, y; };                                                               \
    struct Name##3 { T x, y, z; };                                                                                     \
    CUDALINT_TYPEDEF(struct, Name##1)                                                                                  \
    CUDALINT_TYPEDEF(struct, Name##2)                                                                                  \
    CUDALINT_TYPEDEF(struct, Name##3)                                                                                  \
    CUDALINT_VECTOR4(Name##4, T, sizeof(T) < 4 ? 4 * sizeof(T) : 16)
#define CUDALINT_WIDE_VECTORS(Name, T)                                                                                 \
    CUDALINT_VECTORS(Name, T)                                                                                          \
    CUDALINT_VECTOR4(Name##4_16a, T, 16)                                                                               \
    CUDALINT_VECTOR4(Name##4_32a, T, 32)

CUDALINT_VECTORS(char, signed char)
CUDALINT_VECTORS(uchar, unsigned char)
CUDALINT_VECTORS(short, short)
CUDALINT_VECTORS(ushort, unsigned short)
CUDALINT_VECTORS(int, int)
CUDALINT_VECTORS(uint, unsigned)
CUDALINT_VECTORS(float, float)
CUDALINT_WIDE_VECTORS(long, long)
CUDALINT_WIDE_VECTORS(ulong, unsigned long)
CUDALINT_WIDE_VECTORS(longlong, long long)
CUDALINT_WIDE_VECTORS(ulonglong, unsigned long long)
CUDALINT_WIDE_VECTORS(double, double)

#undef CUDALINT_VECTOR4
#undef CUDALINT_VECTORS
#undef CUDALINT_WIDE_VECTORS

struct dim3 {
    unsigned x, y, z;

#ifdef __cplusplus
    __host__ __device__ constexpr dim3(unsigned width = 1, unsigned height = 1, unsigned depth = 1)
        : x(width), y(height), z(depth) {}
    __host__ __device__ constexpr dim3(uint3 extent) : x(extent.x), y(extent.y), z(extent.z) {}
    __host__ __device__ constexpr operator uint3() const { return {x, y, z}; }
#endif
};
CUDALINT_TYPEDEF(struct, dim3)
