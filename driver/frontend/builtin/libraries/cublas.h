// The first interface of cuBLAS: no handle, scalars by value, and letters for the options.
#pragma once

#define CUBLAS_H_

#include "cublas_api.h"
#include <cuda_runtime.h>

#define cublasStatus cublasStatus_t

CUDALINT_EXTERN cublasStatus_t cublasInit(void), cublasShutdown(void), cublasGetError(void),
    cublasAlloc(int, int, void **), cublasFree(void *), cublasSetKernelStream(cudaStream_t);

#ifndef CUBLAS_V2_H_
// clang-format off
#define CUDALINT_ROUTINES(P, T, Real) \
    CUDALINT_EXTERN void cublas##P##axpy(int, T, const T *, int, T *, int), \
        cublas##P##scal(int, T, T *, int), \
        cublas##P##copy(int, const T *, int, T *, int), \
        cublas##P##swap(int, T *, int, T *, int), \
        cublas##P##gemv(char, int, int, T, const T *, int, const T *, int, T, T *, int), \
        cublas##P##trsv(char, char, char, int, const T *, int, T *, int), \
        cublas##P##gemm(char, char, int, int, int, T, const T *, int, const T *, int, T, T *, int), \
        cublas##P##symm(char, char, int, int, T, const T *, int, const T *, int, T, T *, int), \
        cublas##P##syrk(char, char, int, int, T, const T *, int, T, T *, int), \
        cublas##P##trmm(char, char, char, char, int, int, T, const T *, int, T *, int), \
        cublas##P##trsm(char, char, char, char, int, int, T, const T *, int, T *, int);
#define CUDALINT_PRODUCTS(P, T, Way) \
    CUDALINT_EXTERN T cublas##P##dot##Way(int, const T *, int, const T *, int); \
    CUDALINT_EXTERN void cublas##P##ger##Way(int, int, T, const T *, int, const T *, int, T *, int);
#define CUDALINT_NORMS(Norm, Index, T, Real) \
    CUDALINT_EXTERN Real cublas##Norm##nrm2(int, const T *, int), cublas##Norm##asum(int, const T *, int); \
    CUDALINT_EXTERN int cublas##Index##amax(int, const T *, int), cublas##Index##amin(int, const T *, int);

CUDALINT_EACH_PRECISION(CUDALINT_ROUTINES)
CUDALINT_PRODUCTS(S, float, ) CUDALINT_PRODUCTS(C, cuComplex, u) CUDALINT_PRODUCTS(C, cuComplex, c)
CUDALINT_PRODUCTS(D, double, ) CUDALINT_PRODUCTS(Z, cuDoubleComplex, u) CUDALINT_PRODUCTS(Z, cuDoubleComplex, c)
CUDALINT_NORMS(S, Is, float, float) CUDALINT_NORMS(Sc, Ic, cuComplex, float)
CUDALINT_NORMS(D, Id, double, double) CUDALINT_NORMS(Dz, Iz, cuDoubleComplex, double)
// clang-format on
#undef CUDALINT_ROUTINES
#undef CUDALINT_PRODUCTS
#undef CUDALINT_NORMS
#endif
