// Atomic operations at device, block and system scope.
#pragma once

#include <vector_types.h>

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 600
#define CUDALINT_SCOPES(T, name, ...)                                                                                  \
    __device__ T name(__VA_ARGS__), name##_block(__VA_ARGS__), name##_system(__VA_ARGS__)
#else
#define CUDALINT_SCOPES(T, name, ...) __device__ T name(__VA_ARGS__)
#endif
#define CUDALINT_UPDATE(T, name) CUDALINT_SCOPES(T, name, T *address, T value)
#define CUDALINT_SWAP(T) CUDALINT_SCOPES(T, atomicCAS, T *address, T expected, T value)
#define CUDALINT_INTEGERS(name)                                                                                        \
    CUDALINT_UPDATE(int, name);                                                                                        \
    CUDALINT_UPDATE(unsigned, name);                                                                                   \
    CUDALINT_UPDATE(unsigned long long, name)
#define CUDALINT_ALL_INTEGERS(name)                                                                                    \
    CUDALINT_INTEGERS(name);                                                                                           \
    CUDALINT_UPDATE(long long, name)

CUDALINT_INTEGERS(atomicAdd);
CUDALINT_UPDATE(float, atomicAdd);
CUDALINT_INTEGERS(atomicExch);
CUDALINT_UPDATE(float, atomicExch);
CUDALINT_UPDATE(int, atomicSub);
CUDALINT_UPDATE(unsigned, atomicSub);
CUDALINT_UPDATE(unsigned, atomicInc);
CUDALINT_UPDATE(unsigned, atomicDec);
CUDALINT_ALL_INTEGERS(atomicMin);
CUDALINT_ALL_INTEGERS(atomicMax);
CUDALINT_ALL_INTEGERS(atomicAnd);
CUDALINT_ALL_INTEGERS(atomicOr);
CUDALINT_ALL_INTEGERS(atomicXor);
CUDALINT_SWAP(int);
CUDALINT_SWAP(unsigned);
CUDALINT_SWAP(unsigned long long);

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 600
__device__ double atomicAdd_block(double *address, double value);
__device__ double atomicAdd_system(double *address, double value);
// Defined, so that a project's own fallback without an architecture test clashes with it as it does under nvcc.
static inline __device__ double atomicAdd(double *address, double value) { return atomicAdd_system(address, value); }
#endif

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 700
__device__ unsigned short atomicCAS(unsigned short *address, unsigned short expected, unsigned short value);
#endif

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 900
CUDALINT_UPDATE(float2, atomicAdd);
CUDALINT_UPDATE(float4, atomicAdd);

// Any aligned 16-byte type can be exchanged.
#define CUDALINT_WIDE(scope)                                                                                           \
    template <class T, char (*)[sizeof(T) == 16 && alignof(T) >= 16] = nullptr>                                        \
    __device__ T atomicExch##scope(T *address, T value) {                                                              \
        return *address;                                                                                               \
    }                                                                                                                  \
    template <class T, char (*)[sizeof(T) == 16 && alignof(T) >= 16] = nullptr>                                        \
    __device__ T atomicCAS##scope(T *address, T expected, T value) {                                                   \
        return *address;                                                                                               \
    }
CUDALINT_WIDE()
CUDALINT_WIDE(_block)
CUDALINT_WIDE(_system)
#undef CUDALINT_WIDE
#endif

#undef CUDALINT_SCOPES
#undef CUDALINT_UPDATE
#undef CUDALINT_SWAP
#undef CUDALINT_INTEGERS
#undef CUDALINT_ALL_INTEGERS

// The orders and scopes of nvcc's __nv_atomic_* built-ins.
enum {
    __NV_ATOMIC_RELAXED,
    __NV_ATOMIC_CONSUME,
    __NV_ATOMIC_ACQUIRE,
    __NV_ATOMIC_RELEASE,
    __NV_ATOMIC_ACQ_REL,
    __NV_ATOMIC_SEQ_CST
};
enum {
    __NV_THREAD_SCOPE_THREAD,
    __NV_THREAD_SCOPE_BLOCK,
    __NV_THREAD_SCOPE_CLUSTER,
    __NV_THREAD_SCOPE_DEVICE,
    __NV_THREAD_SCOPE_SYSTEM
};
