// cuFFT's plans and transforms.
#pragma once

#define _CUFFT_H_

#include "cudalint/c_library.h"
#include <cuComplex.h>
#include <cuda_runtime_api.h>
#include <library_types.h>

#define CUFFT_VER_MAJOR 12
#define CUFFT_VER_MINOR 0
#define CUFFT_VER_PATCH 0
#define CUFFT_VERSION 12000
#define CUFFT_FORWARD (-1)
#define CUFFT_INVERSE 1
#define CUFFTAPI

typedef enum cufftResult_t {
    CUFFT_SUCCESS,
    CUFFT_INVALID_PLAN,
    CUFFT_ALLOC_FAILED,
    CUFFT_INVALID_TYPE,
    CUFFT_INVALID_VALUE,
    CUFFT_INTERNAL_ERROR,
    CUFFT_EXEC_FAILED,
    CUFFT_SETUP_FAILED,
    CUFFT_INVALID_SIZE,
    CUFFT_UNALIGNED_DATA,
    CUFFT_INVALID_DEVICE = 11,
    CUFFT_NO_WORKSPACE = 13,
    CUFFT_NOT_IMPLEMENTED,
    CUFFT_NOT_SUPPORTED = 16,
    CUFFT_MISSING_DEPENDENCY,
    CUFFT_NVRTC_FAILURE,
    CUFFT_NVJITLINK_FAILURE,
    CUFFT_NVSHMEM_FAILURE
} cufftResult;
typedef enum cufftType_t {
    CUFFT_C2C = 0x29,
    CUFFT_R2C,
    CUFFT_C2R = 0x2c,
    CUFFT_Z2Z = 0x69,
    CUFFT_D2Z,
    CUFFT_Z2D = 0x6c
} cufftType;
typedef int cufftHandle;
typedef float cufftReal;
typedef double cufftDoubleReal;
typedef cuComplex cufftComplex;
typedef cuDoubleComplex cufftDoubleComplex;

// One description of a transform serves four functions.
#define CUDALINT_PLAN(Shape, ...)                                                                                      \
    CUDALINT_EXTERN cufftResult cufftPlan##Shape(cufftHandle *, __VA_ARGS__),                                          \
        cufftMakePlan##Shape(cufftHandle, __VA_ARGS__, size_t *),                                                      \
        cufftGetSize##Shape(cufftHandle, __VA_ARGS__, size_t *), cufftEstimate##Shape(__VA_ARGS__, size_t *)
CUDALINT_PLAN(1d, int, cufftType, int);
CUDALINT_PLAN(2d, int, int, cufftType);
CUDALINT_PLAN(3d, int, int, int, cufftType);
CUDALINT_PLAN(Many, int, int *, int *, int, int, int *, int, int, cufftType, int);
#undef CUDALINT_PLAN

CUDALINT_EXTERN cufftResult cufftMakePlanMany64(cufftHandle, int, long long *, long long *, long long, long long,
                                                long long *, long long, long long, cufftType, long long, size_t *);
CUDALINT_EXTERN cufftResult cufftCreate(cufftHandle *), cufftDestroy(cufftHandle),
    cufftSetStream(cufftHandle, cudaStream_t), cufftGetSize(cufftHandle, size_t *),
    cufftSetWorkArea(cufftHandle, void *), cufftSetAutoAllocation(cufftHandle, int), cufftGetVersion(int *),
    cufftGetProperty(libraryPropertyType, int *);
CUDALINT_EXTERN cufftResult cufftExecC2C(cufftHandle, cufftComplex *, cufftComplex *, int),
    cufftExecR2C(cufftHandle, cufftReal *, cufftComplex *), cufftExecC2R(cufftHandle, cufftComplex *, cufftReal *),
    cufftExecZ2Z(cufftHandle, cufftDoubleComplex *, cufftDoubleComplex *, int),
    cufftExecD2Z(cufftHandle, cufftDoubleReal *, cufftDoubleComplex *),
    cufftExecZ2D(cufftHandle, cufftDoubleComplex *, cufftDoubleReal *);
