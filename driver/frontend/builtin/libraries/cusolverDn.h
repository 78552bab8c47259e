// cuSOLVER's factorisations and eigensolvers for dense matrices.
#pragma once

#define CUSOLVERDN_H_

#include "cudalint/c_library.h"
#include <cublas_v2.h>
#include <cusolver_common.h>
#include <stdio.h>

typedef struct cusolverDnContext *cusolverDnHandle_t;
typedef struct cusolverDnParams *cusolverDnParams_t;
typedef struct syevjInfo *syevjInfo_t;
typedef struct gesvdjInfo *gesvdjInfo_t;

// clang-format off
#define CUDALINT_PLAIN(name, ...) CUDALINT_EXTERN cusolverStatus_t cusolverDn##name(__VA_ARGS__);
#define CUDALINT_DENSE(name, ...) CUDALINT_PLAIN(name, cusolverDnHandle_t, __VA_ARGS__)
#define CUDALINT_OBJECT(Name, T) CUDALINT_PLAIN(Create##Name, T *) CUDALINT_PLAIN(Destroy##Name, T)
CUDALINT_OBJECT(, cusolverDnHandle_t)
CUDALINT_OBJECT(Params, cusolverDnParams_t)
CUDALINT_OBJECT(SyevjInfo, syevjInfo_t)
CUDALINT_OBJECT(GesvdjInfo, gesvdjInfo_t)
CUDALINT_DENSE(SetStream, cudaStream_t)
CUDALINT_DENSE(GetStream, cudaStream_t *)

#define CUDALINT_JACOBI(name) \
    CUDALINT_PLAIN(X##name##SetTolerance, name##Info_t, double) \
    CUDALINT_PLAIN(X##name##SetMaxSweeps, name##Info_t, int) \
    CUDALINT_PLAIN(X##name##SetSortEig, name##Info_t, int) \
    CUDALINT_DENSE(X##name##GetResidual, name##Info_t, double *) \
    CUDALINT_DENSE(X##name##GetSweeps, name##Info_t, int *)
CUDALINT_JACOBI(syevj)
CUDALINT_JACOBI(gesvdj)

#define CUDALINT_ROUTINES(P, T, Real) \
    CUDALINT_DENSE(P##potrf_bufferSize, cublasFillMode_t, int, T *, int, int *) \
    CUDALINT_DENSE(P##potrf, cublasFillMode_t, int, T *, int, T *, int, int *) \
    CUDALINT_DENSE(P##potri_bufferSize, cublasFillMode_t, int, T *, int, int *) \
    CUDALINT_DENSE(P##potri, cublasFillMode_t, int, T *, int, T *, int, int *) \
    CUDALINT_DENSE(P##potrs, cublasFillMode_t, int, int, const T *, int, T *, int, int *) \
    CUDALINT_DENSE(P##potrfBatched, cublasFillMode_t, int, T **, int, int *, int) \
    CUDALINT_DENSE(P##potrsBatched, cublasFillMode_t, int, int, T **, int, T **, int, int *, int) \
    CUDALINT_DENSE(P##getrf_bufferSize, int, int, T *, int, int *) \
    CUDALINT_DENSE(P##getrf, int, int, T *, int, T *, int *, int *) \
    CUDALINT_DENSE(P##getrs, cublasOperation_t, int, int, const T *, int, const int *, T *, int, int *) \
    CUDALINT_DENSE(P##geqrf_bufferSize, int, int, T *, int, int *) \
    CUDALINT_DENSE(P##geqrf, int, int, T *, int, T *, T *, int, int *) \
    CUDALINT_DENSE(P##gesvd_bufferSize, int, int, int *) \
    CUDALINT_DENSE(P##gesvd, signed char, signed char, int, int, T *, int, Real *, T *, int, T *, int, T *, int, \
                   Real *, int *) \
    CUDALINT_DENSE(P##gesvdj_bufferSize, cusolverEigMode_t, int, int, int, const T *, int, const Real *, const T *, \
                   int, const T *, int, int *, gesvdjInfo_t) \
    CUDALINT_DENSE(P##gesvdj, cusolverEigMode_t, int, int, int, T *, int, Real *, T *, int, T *, int, T *, int, int *, \
                   gesvdjInfo_t)
CUDALINT_EACH_PRECISION(CUDALINT_ROUTINES)

// Real matrices are symmetric or orthogonal where complex ones are Hermitian or unitary.
#define CUDALINT_BY_KIND(Symmetric, Orthogonal, T, Real) \
    CUDALINT_DENSE(Symmetric##evd_bufferSize, CUDALINT_EIGEN(const T, const Real), int *) \
    CUDALINT_DENSE(Symmetric##evd, CUDALINT_EIGEN(T, Real), T *, int, int *) \
    CUDALINT_DENSE(Symmetric##evj_bufferSize, CUDALINT_EIGEN(const T, const Real), int *, syevjInfo_t) \
    CUDALINT_DENSE(Symmetric##evj, CUDALINT_EIGEN(T, Real), T *, int, int *, syevjInfo_t) \
    CUDALINT_DENSE(Symmetric##evjBatched_bufferSize, CUDALINT_EIGEN(const T, const Real), int *, syevjInfo_t, int) \
    CUDALINT_DENSE(Symmetric##evjBatched, CUDALINT_EIGEN(T, Real), T *, int, int *, syevjInfo_t, int) \
    CUDALINT_DENSE(Orthogonal##gqr_bufferSize, int, int, int, const T *, int, const T *, int *) \
    CUDALINT_DENSE(Orthogonal##gqr, int, int, int, T *, int, const T *, T *, int, int *) \
    CUDALINT_DENSE(Orthogonal##mqr_bufferSize, cublasSideMode_t, cublasOperation_t, int, int, int, const T *, int, \
                   const T *, const T *, int, int *) \
    CUDALINT_DENSE(Orthogonal##mqr, cublasSideMode_t, cublasOperation_t, int, int, int, const T *, int, const T *, \
                   T *, int, T *, int, int *)
#define CUDALINT_EIGEN(T, Real) cusolverEigMode_t, cublasFillMode_t, int, T *, int, Real *
CUDALINT_BY_KIND(Ssy, Sor, float, float)
CUDALINT_BY_KIND(Dsy, Dor, double, double)
CUDALINT_BY_KIND(Che, Cun, cuComplex, float)
CUDALINT_BY_KIND(Zhe, Zun, cuDoubleComplex, double)

CUDALINT_DENSE(Xgetrf_bufferSize, cusolverDnParams_t, int64_t, int64_t, cudaDataType, const void *, int64_t,
               cudaDataType, size_t *, size_t *)
CUDALINT_DENSE(Xgetrf, cusolverDnParams_t, int64_t, int64_t, cudaDataType, void *, int64_t, int64_t *, cudaDataType,
               void *, size_t, void *, size_t, int *)
CUDALINT_DENSE(Xgetrs, cusolverDnParams_t, cublasOperation_t, int64_t, int64_t, cudaDataType, const void *, int64_t,
               const int64_t *, cudaDataType, void *, int64_t, int *)
// clang-format on
#undef CUDALINT_PLAIN
#undef CUDALINT_DENSE
#undef CUDALINT_OBJECT
#undef CUDALINT_JACOBI
#undef CUDALINT_ROUTINES
#undef CUDALINT_BY_KIND
#undef CUDALINT_EIGEN
