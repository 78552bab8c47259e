// cuFFT with callbacks, other types and several GPUs.
#pragma once

#define _CUFFTXT_H_

#include "cudalint/c_library.h"
#include <cuda_runtime.h>
#include <cufft.h>

typedef struct cudaXtDesc_t {
    int version, nGPUs, GPUs[64];
    void *data[64];
    size_t size[64];
    void *cudaXtState;
} cudaXtDesc;
typedef enum libFormat_t { LIB_FORMAT_CUFFT, LIB_FORMAT_UNDEFINED } libFormat;
typedef struct cudaLibXtDesc_t {
    int version;
    cudaXtDesc *descriptor;
    libFormat library;
    int subFormat;
    void *libDescriptor;
} cudaLibXtDesc;

typedef enum cufftXtSubFormat_t {
    CUFFT_XT_FORMAT_INPUT,
    CUFFT_XT_FORMAT_OUTPUT,
    CUFFT_XT_FORMAT_INPLACE,
    CUFFT_XT_FORMAT_INPLACE_SHUFFLED
} cufftXtSubFormat;
typedef enum cufftXtCopyType_t {
    CUFFT_COPY_HOST_TO_DEVICE,
    CUFFT_COPY_DEVICE_TO_HOST,
    CUFFT_COPY_DEVICE_TO_DEVICE
} cufftXtCopyType;
typedef enum cufftXtCallbackType_t {
    CUFFT_CB_LD_COMPLEX,
    CUFFT_CB_LD_COMPLEX_DOUBLE,
    CUFFT_CB_LD_REAL,
    CUFFT_CB_LD_REAL_DOUBLE,
    CUFFT_CB_ST_COMPLEX,
    CUFFT_CB_ST_COMPLEX_DOUBLE,
    CUFFT_CB_ST_REAL,
    CUFFT_CB_ST_REAL_DOUBLE
} cufftXtCallbackType;

#define CUDALINT_CALLBACKS(P, T)                                                                                       \
    typedef T (*cufftCallbackLoad##P)(void *, size_t, void *, void *);                                                 \
    typedef void (*cufftCallbackStore##P)(void *, size_t, T, void *, void *)
CUDALINT_CALLBACKS(C, cufftComplex);
CUDALINT_CALLBACKS(Z, cufftDoubleComplex);
CUDALINT_CALLBACKS(R, cufftReal);
CUDALINT_CALLBACKS(D, cufftDoubleReal);
#undef CUDALINT_CALLBACKS

CUDALINT_EXTERN cufftResult cufftXtSetGPUs(cufftHandle, int, int *),
    cufftXtMalloc(cufftHandle, cudaLibXtDesc **, cufftXtSubFormat), cufftXtFree(cudaLibXtDesc *),
    cufftXtMemcpy(cufftHandle, void *, void *, cufftXtCopyType),
    cufftXtSetCallback(cufftHandle, void **, cufftXtCallbackType, void **),
    cufftXtExec(cufftHandle, void *, void *, int),
    cufftXtExecDescriptorC2C(cufftHandle, cudaLibXtDesc *, cudaLibXtDesc *, int),
    cufftXtExecDescriptorZ2Z(cufftHandle, cudaLibXtDesc *, cudaLibXtDesc *, int);
CUDALINT_EXTERN cufftResult cufftXtMakePlanMany(cufftHandle, int, long long *, long long *, long long, long long,
                                                cudaDataType, long long *, long long, long long, cudaDataType,
                                                long long, size_t *, cudaDataType);
