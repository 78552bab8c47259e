// CUDA's keywords. The frontend redefines __location__ to give the spaces their meaning.
#pragma once

#define __HOST_DEFINES_H__

#ifndef __location__
#define __location__(a)
#endif

// Code shared with other compilers may have defined these away already.
#if defined(__CUDACC__) || !defined(__host__)
#define __host__ __location__(host)
#endif
#if defined(__CUDACC__) || !defined(__device__)
#define __device__ __location__(device)
#endif
#if defined(__CUDACC__) || !defined(__global__)
#define __global__ __location__(global)
#endif
#if defined(__CUDACC__) || !defined(__shared__)
#define __shared__ __location__(shared)
#endif
#if defined(__CUDACC__) || !defined(__constant__)
#define __constant__ __location__(constant)
#endif
#define __managed__ __location__(managed)
#define __grid_constant__ __location__(grid_constant)

#undef __forceinline__
#define __forceinline__ __inline__ __attribute__((always_inline))
#define __no_return__ __attribute__((noreturn))
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__(bytes) __align__(bytes)

#ifdef __CUDACC__
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#endif
// Clang's own cluster_dims attribute is an error unless the target has clusters.
#define __cluster_dims__(...) __attribute__((annotate("cluster_dims", ##__VA_ARGS__)))

// These change nothing that a check looks at.
#define __block_size__(...)
#define __maxnreg__(registers)
#define __local_maxnreg__(registers)
#define __inline_hint__
#define __nv_pure__
#define __device_builtin__
#define __cudart_builtin__
#define __cdecl
#define CUDARTAPI
#define CUDART_CB

#define CUDART_DEVICE __device__
