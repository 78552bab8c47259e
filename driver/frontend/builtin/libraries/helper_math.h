// The CUDA samples' arithmetic on vectors of two to four floats, ints and unsigned ints.
#pragma once

#include <cuda_runtime.h>
#include <math.h>

typedef unsigned uint;
typedef unsigned short ushort;

// clang-format off
#define CUDALINT_OPERATOR(V, T, sign, assign) \
    __host__ __device__ V operator sign(V, V), operator sign(V, T), operator sign(T, V); \
    __host__ __device__ void operator assign(V &, V), operator assign(V &, T);
#define CUDALINT_ANY(V, T) \
    CUDALINT_OPERATOR(V, T, +, +=) CUDALINT_OPERATOR(V, T, -, -=) CUDALINT_OPERATOR(V, T, *, *=) \
    __host__ __device__ V make_##V(T), clamp(V, T, T), clamp(V, V, V); \
    __host__ __device__ T dot(V, V);
#define CUDALINT_VECTORS(n) \
    CUDALINT_ANY(float##n, float) CUDALINT_ANY(int##n, int) CUDALINT_ANY(uint##n, uint) \
    CUDALINT_OPERATOR(float##n, float, /, /=) \
    __host__ __device__ float length(float##n); \
    __host__ __device__ float##n make_float##n(int##n), make_float##n(uint##n), operator-(float##n), \
        fminf(float##n, float##n), fmaxf(float##n, float##n), fmodf(float##n, float##n), fabs(float##n), \
        floorf(float##n), fracf(float##n), normalize(float##n), lerp(float##n, float##n, float), \
        smoothstep(float##n, float##n, float##n); \
    __host__ __device__ int##n make_int##n(float##n), make_int##n(uint##n), operator-(int##n), abs(int##n), \
        min(int##n, int##n), max(int##n, int##n); \
    __host__ __device__ uint##n make_uint##n(int##n), min(uint##n, uint##n), max(uint##n, uint##n);
#define CUDALINT_RESIZE(T) \
    __host__ __device__ T##2 make_##T##2(T##3); \
    __host__ __device__ T##3 make_##T##3(T##2), make_##T##3(T##2, T), make_##T##3(T##4); \
    __host__ __device__ T##4 make_##T##4(T##3), make_##T##4(T##3, T); \
    __host__ __device__ T clamp(T, T, T);
CUDALINT_VECTORS(2) CUDALINT_VECTORS(3) CUDALINT_VECTORS(4)
CUDALINT_RESIZE(float) CUDALINT_RESIZE(int) CUDALINT_RESIZE(uint)
#undef CUDALINT_OPERATOR
#undef CUDALINT_ANY
#undef CUDALINT_VECTORS
#undef CUDALINT_RESIZE

__host__ __device__ float3 cross(float3, float3), reflect(float3, float3);
__host__ __device__ float fracf(float), lerp(float, float, float), smoothstep(float, float, float);
// clang-format on
