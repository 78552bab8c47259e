// cuBLAS's types, and the functions that both of its interfaces have.
#pragma once

#define CUBLAS_API_H_

#include "cudalint/c_library.h"
#include <cuComplex.h>
#include <cuda_runtime_api.h>
#include <library_types.h>
#ifdef __cplusplus
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#endif

#define CUBLAS_VER_MAJOR 13
#define CUBLAS_VER_MINOR 0
#define CUBLAS_VER_PATCH 0
#define CUBLAS_VERSION 130000
#define CUBLASWINAPI

typedef enum {
    CUBLAS_STATUS_SUCCESS,
    CUBLAS_STATUS_NOT_INITIALIZED,
    CUBLAS_STATUS_ALLOC_FAILED = 3,
    CUBLAS_STATUS_INVALID_VALUE = 7,
    CUBLAS_STATUS_ARCH_MISMATCH,
    CUBLAS_STATUS_MAPPING_ERROR = 11,
    CUBLAS_STATUS_EXECUTION_FAILED = 13,
    CUBLAS_STATUS_INTERNAL_ERROR,
    CUBLAS_STATUS_NOT_SUPPORTED,
    CUBLAS_STATUS_LICENSE_ERROR
} cublasStatus_t;
typedef enum { CUBLAS_FILL_MODE_LOWER, CUBLAS_FILL_MODE_UPPER, CUBLAS_FILL_MODE_FULL } cublasFillMode_t;
typedef enum { CUBLAS_DIAG_NON_UNIT, CUBLAS_DIAG_UNIT } cublasDiagType_t;
typedef enum { CUBLAS_SIDE_LEFT, CUBLAS_SIDE_RIGHT } cublasSideMode_t;
typedef enum { CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C, CUBLAS_OP_HERMITAN = 2, CUBLAS_OP_CONJG } cublasOperation_t;
typedef enum { CUBLAS_POINTER_MODE_HOST, CUBLAS_POINTER_MODE_DEVICE } cublasPointerMode_t;
typedef enum { CUBLAS_ATOMICS_NOT_ALLOWED, CUBLAS_ATOMICS_ALLOWED } cublasAtomicsMode_t;
typedef enum {
    CUBLAS_GEMM_DFALT = -1,
    CUBLAS_GEMM_DEFAULT = -1,
    CUBLAS_GEMM_ALGO0,
    CUBLAS_GEMM_ALGO1,
    CUBLAS_GEMM_ALGO23 = 23,
    CUBLAS_GEMM_DFALT_TENSOR_OP = 99,
    CUBLAS_GEMM_DEFAULT_TENSOR_OP = 99,
    CUBLAS_GEMM_ALGO0_TENSOR_OP,
    CUBLAS_GEMM_ALGO15_TENSOR_OP = 115
} cublasGemmAlgo_t;
typedef enum {
    CUBLAS_DEFAULT_MATH,
    CUBLAS_TENSOR_OP_MATH,
    CUBLAS_PEDANTIC_MATH,
    CUBLAS_TF32_TENSOR_OP_MATH,
    CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 16
} cublasMath_t;
typedef enum {
    CUBLAS_COMPUTE_16F = 64,
    CUBLAS_COMPUTE_16F_PEDANTIC,
    CUBLAS_COMPUTE_32F = 68,
    CUBLAS_COMPUTE_32F_PEDANTIC,
    CUBLAS_COMPUTE_64F,
    CUBLAS_COMPUTE_64F_PEDANTIC,
    CUBLAS_COMPUTE_32I,
    CUBLAS_COMPUTE_32I_PEDANTIC,
    CUBLAS_COMPUTE_32F_FAST_16F,
    CUBLAS_COMPUTE_32F_FAST_16BF,
    CUBLAS_COMPUTE_32F_FAST_TF32 = 77
} cublasComputeType_t;
typedef cudaDataType cublasDataType_t;
typedef struct cublasContext *cublasHandle_t;

#define CUDALINT_BLAS(name, ...) CUDALINT_EXTERN cublasStatus_t cublas##name(cublasHandle_t, __VA_ARGS__);

CUDALINT_EXTERN const char *cublasGetStatusName(cublasStatus_t), *cublasGetStatusString(cublasStatus_t);
CUDALINT_EXTERN cublasStatus_t cublasGetProperty(libraryPropertyType, int *),
    cublasLoggerConfigure(int, int, int, const char *);
CUDALINT_BLAS(GetMathMode, cublasMath_t *)
CUDALINT_BLAS(SetMathMode, cublasMath_t)
CUDALINT_BLAS(GetAtomicsMode, cublasAtomicsMode_t *)
CUDALINT_BLAS(SetAtomicsMode, cublasAtomicsMode_t)

#define CUDALINT_COPIES(Way)                                                                                           \
    CUDALINT_EXTERN cublasStatus_t cublas##Way##Vector(int, int, const void *, int, void *, int),                      \
        cublas##Way##VectorAsync(int, int, const void *, int, void *, int, cudaStream_t),                              \
        cublas##Way##Matrix(int, int, int, const void *, int, void *, int),                                            \
        cublas##Way##MatrixAsync(int, int, int, const void *, int, void *, int, cudaStream_t);
CUDALINT_COPIES(Set)
CUDALINT_COPIES(Get)
#undef CUDALINT_COPIES

// The parameters that every product of matrices starts with.
#define CUDALINT_GEMM(name, T, ...)                                                                                    \
    CUDALINT_BLAS(name, cublasOperation_t, cublasOperation_t, int, int, int, const T *, __VA_ARGS__)

// clang-format off
#define CUDALINT_BATCHES(P, T) \
    CUDALINT_GEMM(P##gemmBatched, T, const T *const *, int, const T *const *, int, const T *, T *const *, int, int) \
    CUDALINT_GEMM(P##gemmStridedBatched, T, const T *, int, long long, const T *, int, long long, const T *, T *, int, \
                  long long, int)
#define CUDALINT_EXTENSIONS(P, T, Real) \
    CUDALINT_BATCHES(P, T) \
    CUDALINT_BLAS(P##geam, cublasOperation_t, cublasOperation_t, int, int, const T *, const T *, int, const T *, \
                  const T *, int, T *, int) \
    CUDALINT_BLAS(P##dgmm, cublasSideMode_t, int, int, const T *, int, const T *, int, T *, int) \
    CUDALINT_BLAS(P##gemvBatched, cublasOperation_t, int, int, const T *, const T *const *, int, const T *const *, \
                  int, const T *, T *const *, int, int) \
    CUDALINT_BLAS(P##gemvStridedBatched, cublasOperation_t, int, int, const T *, const T *, int, long long, \
                  const T *, int, long long, const T *, T *, int, long long, int) \
    CUDALINT_BLAS(P##trsmBatched, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t, int, int, \
                  const T *, const T *const *, int, T *const *, int, int) \
    CUDALINT_BLAS(P##getrfBatched, int, T *const *, int, int *, int *, int) \
    CUDALINT_BLAS(P##getriBatched, int, const T *const *, int, const int *, T *const *, int, int *, int) \
    CUDALINT_BLAS(P##getrsBatched, cublasOperation_t, int, int, const T *const *, int, const int *, T *const *, int, \
                  int *, int) \
    CUDALINT_BLAS(P##matinvBatched, int, const T *const *, int, T *const *, int, int *, int) \
    CUDALINT_BLAS(P##geqrfBatched, int, int, T *const *, int, T *const *, int *, int) \
    CUDALINT_BLAS(P##gelsBatched, cublasOperation_t, int, int, int, T *const *, int, T *const *, int, int *, int *, int)
CUDALINT_EACH_PRECISION(CUDALINT_EXTENSIONS)

// A buffer whose type is an argument, with its stride or leading dimension.
#define CUDALINT_IN const void *, cudaDataType, int
#define CUDALINT_OUT void *, cudaDataType, int
CUDALINT_BLAS(AxpyEx, int, const void *, cudaDataType, CUDALINT_IN, CUDALINT_OUT, cudaDataType)
CUDALINT_BLAS(ScalEx, int, const void *, cudaDataType, CUDALINT_OUT, cudaDataType)
CUDALINT_BLAS(DotEx, int, CUDALINT_IN, CUDALINT_IN, void *, cudaDataType, cudaDataType)
CUDALINT_BLAS(Nrm2Ex, int, CUDALINT_IN, void *, cudaDataType, cudaDataType)
CUDALINT_GEMM(SgemmEx, float, CUDALINT_IN, CUDALINT_IN, const float *, CUDALINT_OUT)

#define CUDALINT_MIXED(Declare, Compute) \
    Declare(GemmEx, void, CUDALINT_IN, CUDALINT_IN, const void *, CUDALINT_OUT, Compute, cublasGemmAlgo_t) \
    Declare(GemmBatchedEx, void, const void *const *, cudaDataType, int, const void *const *, cudaDataType, int, \
            const void *, void *const *, cudaDataType, int, int, Compute, cublasGemmAlgo_t) \
    Declare(GemmStridedBatchedEx, void, CUDALINT_IN, long long, CUDALINT_IN, long long, const void *, CUDALINT_OUT, \
            long long, int, Compute, cublasGemmAlgo_t)
CUDALINT_MIXED(CUDALINT_GEMM, cublasComputeType_t)

#ifdef __cplusplus
CUDALINT_GEMM(Hgemm, __half, const __half *, int, const __half *, int, const __half *, __half *, int)
CUDALINT_BATCHES(H, __half)

// Before CUDA 11 the type of the computation was a cudaDataType.
#define CUDALINT_OVERLOAD(name, T, ...) \
    extern "C++" cublasStatus_t cublas##name(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, \
                                             const T *, __VA_ARGS__);
CUDALINT_MIXED(CUDALINT_OVERLOAD, cudaDataType)
#undef CUDALINT_OVERLOAD
#endif
// clang-format on
#undef CUDALINT_BATCHES
#undef CUDALINT_EXTENSIONS
#undef CUDALINT_IN
#undef CUDALINT_OUT
#undef CUDALINT_MIXED

#include "cudalint/blas_routines.h"
CUDALINT_BLAS_ROUTINES(_v2)
