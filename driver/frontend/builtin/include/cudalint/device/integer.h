// Integer and bit intrinsics.
#pragma once

#include <vector_types.h>

__device__ int __mul24(int, int);
__device__ unsigned __umul24(unsigned, unsigned);
__device__ int __mulhi(int, int);
__device__ unsigned __umulhi(unsigned, unsigned);
__device__ long long __mul64hi(long long, long long);
__device__ unsigned long long __umul64hi(unsigned long long, unsigned long long);
__device__ int __hadd(int, int);
__device__ int __rhadd(int, int);
__device__ unsigned __uhadd(unsigned, unsigned);
__device__ unsigned __urhadd(unsigned, unsigned);
__device__ unsigned __sad(int, int, unsigned);
__device__ unsigned __usad(unsigned, unsigned, unsigned);

__device__ int __clz(int);
__device__ int __clzll(long long);
__device__ int __ffs(int);
__device__ int __ffsll(long long);
__device__ int __popc(unsigned);
__device__ int __popcll(unsigned long long);
__device__ unsigned __brev(unsigned);
__device__ unsigned long long __brevll(unsigned long long);
__device__ unsigned __fns(unsigned mask, unsigned base, int offset);
__device__ unsigned __byte_perm(unsigned, unsigned, unsigned selector);
__device__ unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift);
__device__ unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned shift);
__device__ unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift);
__device__ unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned shift);
__host__ __device__ unsigned short __nv_bswap16(unsigned short);
__host__ __device__ unsigned __nv_bswap32(unsigned);
__host__ __device__ unsigned long long __nv_bswap64(unsigned long long);

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 610
#define CUDALINT_DOT(name, Left)                                                                                       \
    __device__ int name(int, int, int);                                                                                \
    __device__ unsigned name(unsigned, unsigned, unsigned);                                                            \
    __device__ int name(Left, char4, int);                                                                             \
    __device__ unsigned name(u##Left, uchar4, unsigned)
CUDALINT_DOT(__dp4a, char4);
CUDALINT_DOT(__dp2a_lo, short2);
CUDALINT_DOT(__dp2a_hi, short2);
#undef CUDALINT_DOT
#endif
