// The standard headers that nvcc includes, and their functions that device code may call.
#pragma once

#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <new>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <crt/host_defines.h>

// A redeclaration must repeat the C library's exception specification.
#ifdef __GLIBC__
#define CUDALINT_NOTHROW noexcept
#else
#define CUDALINT_NOTHROW
#endif

extern "C" {
__host__ __device__ int printf(const char *, ...);
__host__ __device__ void *malloc(size_t) CUDALINT_NOTHROW;
__host__ __device__ void free(void *) CUDALINT_NOTHROW;
__host__ __device__ void *memcpy(void *, const void *, size_t) CUDALINT_NOTHROW;
__host__ __device__ void *memset(void *, int, size_t) CUDALINT_NOTHROW;
__host__ __device__ clock_t clock() CUDALINT_NOTHROW;
__host__ __device__ void __assert_fail(const char *, const char *, unsigned, const char *) CUDALINT_NOTHROW;
__device__ void *__nv_aligned_device_malloc(size_t size, size_t alignment);
}
