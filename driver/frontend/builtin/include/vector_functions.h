// The make_* function of each vector type.
#pragma once

#define __VECTOR_FUNCTIONS_H__

#include <vector_types.h>

#define CUDALINT_MAKE4(Name, T) __host__ __device__ Name make_##Name(T x, T y, T z, T w);
#define CUDALINT_MAKE(Name, T)                                                                                         \
    __host__ __device__ Name##1 make_##Name##1(T x);                                                                   \
    __host__ __device__ Name##2 make_##Name##2(T x, T y);                                                              \
    __host__ __device__ Name##3 make_##Name##3(T x, T y, T z);                                                         \
    CUDALINT_MAKE4(Name##4, T)
#define CUDALINT_MAKE_WIDE(Name, T)                                                                                    \
    CUDALINT_MAKE(Name, T)                                                                                             \
    CUDALINT_MAKE4(Name##4_16a, T)                                                                                     \
    CUDALINT_MAKE4(Name##4_32a, T)

CUDALINT_MAKE(char, signed char)
CUDALINT_MAKE(uchar, unsigned char)
CUDALINT_MAKE(short, short)
CUDALINT_MAKE(ushort, unsigned short)
CUDALINT_MAKE(int, int)
CUDALINT_MAKE(uint, unsigned)
CUDALINT_MAKE(float, float)
CUDALINT_MAKE_WIDE(long, long)
CUDALINT_MAKE_WIDE(ulong, unsigned long)
CUDALINT_MAKE_WIDE(longlong, long long)
CUDALINT_MAKE_WIDE(ulonglong, unsigned long long)
CUDALINT_MAKE_WIDE(double, double)

#undef CUDALINT_MAKE4
#undef CUDALINT_MAKE
#undef CUDALINT_MAKE_WIDE
