// The functions of cuBLAS that have two names: V is `_v2` or nothing. P and p are the letters of the precision T.
#pragma once

// clang-format off
#define CUDALINT_BLAS_ANY(V, P, T) \
    CUDALINT_BLAS(P##axpy##V, int, const T *, const T *, int, T *, int) \
    CUDALINT_BLAS(P##scal##V, int, const T *, T *, int) \
    CUDALINT_BLAS(P##copy##V, int, const T *, int, T *, int) \
    CUDALINT_BLAS(P##swap##V, int, T *, int, T *, int) \
    CUDALINT_BLAS(P##gemv##V, cublasOperation_t, int, int, const T *, const T *, int, const T *, int, const T *, T *, \
                  int) \
    CUDALINT_BLAS(P##gbmv##V, cublasOperation_t, int, int, int, int, const T *, const T *, int, const T *, int, \
                  const T *, T *, int) \
    CUDALINT_BLAS(P##trmv##V, cublasFillMode_t, cublasOperation_t, cublasDiagType_t, int, const T *, int, T *, int) \
    CUDALINT_BLAS(P##trsv##V, cublasFillMode_t, cublasOperation_t, cublasDiagType_t, int, const T *, int, T *, int) \
    CUDALINT_GEMM(P##gemm##V, T, const T *, int, const T *, int, const T *, T *, int) \
    CUDALINT_BLAS(P##trsm##V, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t, int, int, \
                  const T *, const T *, int, T *, int) \
    CUDALINT_BLAS(P##trmm##V, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t, int, int, \
                  const T *, const T *, int, const T *, int, T *, int) \
    CUDALINT_BLAS_SYMMETRIC(V, P##sy, T, T)

// Or Hermitian, where some scalars are real.
#define CUDALINT_BLAS_SYMMETRIC(V, Kind, T, Scalar) \
    CUDALINT_BLAS(Kind##mv##V, cublasFillMode_t, int, const T *, const T *, int, const T *, int, const T *, T *, int) \
    CUDALINT_BLAS(Kind##r##V, cublasFillMode_t, int, const Scalar *, const T *, int, T *, int) \
    CUDALINT_BLAS(Kind##r2##V, cublasFillMode_t, int, const T *, const T *, int, const T *, int, T *, int) \
    CUDALINT_BLAS(Kind##mm##V, cublasSideMode_t, cublasFillMode_t, int, int, const T *, const T *, int, const T *, \
                  int, const T *, T *, int) \
    CUDALINT_BLAS(Kind##rk##V, cublasFillMode_t, cublasOperation_t, int, int, const Scalar *, const T *, int, \
                  const Scalar *, T *, int) \
    CUDALINT_BLAS(Kind##r2k##V, cublasFillMode_t, cublasOperation_t, int, int, const T *, const T *, int, const T *, \
                  int, const Scalar *, T *, int)

// In complex numbers these come unconjugated and conjugated.
#define CUDALINT_BLAS_PRODUCTS(V, P, T, Way) \
    CUDALINT_BLAS(P##dot##Way##V, int, const T *, int, const T *, int, T *) \
    CUDALINT_BLAS(P##ger##Way##V, int, int, const T *, const T *, int, const T *, int, T *, int)

#define CUDALINT_BLAS_NORMS(V, Norm, Index, T, Real) \
    CUDALINT_BLAS(Norm##nrm2##V, int, const T *, int, Real *) \
    CUDALINT_BLAS(Norm##asum##V, int, const T *, int, Real *) \
    CUDALINT_BLAS(Index##amax##V, int, const T *, int, int *) \
    CUDALINT_BLAS(Index##amin##V, int, const T *, int, int *)

#define CUDALINT_BLAS_REAL(V, P, p, T) \
    CUDALINT_BLAS_ANY(V, P, T) \
    CUDALINT_BLAS_PRODUCTS(V, P, T, ) \
    CUDALINT_BLAS_NORMS(V, P, I##p, T, T) \
    CUDALINT_BLAS(P##rot##V, int, T *, int, T *, int, const T *, const T *) \
    CUDALINT_BLAS(P##rotg##V, T *, T *, T *, T *)

// R and r are the letters of the real part's precision.
#define CUDALINT_BLAS_COMPLEX(V, P, p, T, R, r, Real) \
    CUDALINT_BLAS_ANY(V, P, T) \
    CUDALINT_BLAS_SYMMETRIC(V, P##he, T, Real) \
    CUDALINT_BLAS_PRODUCTS(V, P, T, u) \
    CUDALINT_BLAS_PRODUCTS(V, P, T, c) \
    CUDALINT_BLAS_NORMS(V, R##p, I##p, T, Real) \
    CUDALINT_BLAS(P##r##scal##V, int, const Real *, T *, int)

#define CUDALINT_BLAS_ROUTINES(V) \
    CUDALINT_EXTERN cublasStatus_t cublasCreate##V(cublasHandle_t *), cublasDestroy##V(cublasHandle_t); \
    CUDALINT_BLAS(GetVersion##V, int *) \
    CUDALINT_BLAS(SetWorkspace##V, void *, size_t) \
    CUDALINT_BLAS(SetStream##V, cudaStream_t) \
    CUDALINT_BLAS(GetStream##V, cudaStream_t *) \
    CUDALINT_BLAS(SetPointerMode##V, cublasPointerMode_t) \
    CUDALINT_BLAS(GetPointerMode##V, cublasPointerMode_t *) \
    CUDALINT_BLAS_REAL(V, S, s, float) \
    CUDALINT_BLAS_REAL(V, D, d, double) \
    CUDALINT_BLAS_COMPLEX(V, C, c, cuComplex, S, s, float) \
    CUDALINT_BLAS_COMPLEX(V, Z, z, cuDoubleComplex, D, d, double)
// clang-format on
