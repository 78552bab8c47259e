// cuSOLVER's direct solvers for sparse systems.
#pragma once

#define CUSOLVERSP_H_

#include "cudalint/c_library.h"
#include <cublas_v2.h>
#include <cusolver_common.h>
#include <cusparse.h>

typedef struct cusolverSpContext *cusolverSpHandle_t;

CUDALINT_EXTERN cusolverStatus_t cusolverSpCreate(cusolverSpHandle_t *), cusolverSpDestroy(cusolverSpHandle_t),
    cusolverSpSetStream(cusolverSpHandle_t, cudaStream_t), cusolverSpGetStream(cusolverSpHandle_t, cudaStream_t *);

// clang-format off
#define CUDALINT_SOLVER(name, T, Real) \
    CUDALINT_EXTERN cusolverStatus_t cusolverSp##name(cusolverSpHandle_t, int, int, cusparseMatDescr_t, const T *, \
                                                      const int *, const int *, const T *, Real, int, T *, int *);
#define CUDALINT_SOLVERS(P, T, Real) \
    CUDALINT_SOLVER(P##csrlsvqr, T, Real) CUDALINT_SOLVER(P##csrlsvqrHost, T, Real) \
    CUDALINT_SOLVER(P##csrlsvchol, T, Real) CUDALINT_SOLVER(P##csrlsvcholHost, T, Real) \
    CUDALINT_SOLVER(P##csrlsvluHost, T, Real)
CUDALINT_EACH_PRECISION(CUDALINT_SOLVERS)
// clang-format on
#undef CUDALINT_SOLVER
#undef CUDALINT_SOLVERS
