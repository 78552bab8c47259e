// NCCL's communicators and collectives.
#pragma once

#define NCCL_H_

#include "cudalint/c_library.h"
#include <cuda_runtime.h>
#include <limits.h>
#ifdef __cplusplus
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>
#endif

#define NCCL_MAJOR 2
#define NCCL_MINOR 28
#define NCCL_PATCH 0
#define NCCL_VERSION_CODE 22800
// The minor version got a second digit in 2.9.
#define NCCL_VERSION(major, minor, patch)                                                                              \
    ((major) * ((major) > 2 || (minor) > 8 ? 10000 : 1000) + 100 * (minor) + (patch))
#define NCCL_UNIQUE_ID_BYTES 128
#define NCCL_SPLIT_NOCOLOR (-1)
#define NCCL_COMM_NULL NULL

typedef struct ncclComm *ncclComm_t;
typedef struct {
    char internal[NCCL_UNIQUE_ID_BYTES];
} ncclUniqueId;
typedef enum {
    ncclSuccess,
    ncclUnhandledCudaError,
    ncclSystemError,
    ncclInternalError,
    ncclInvalidArgument,
    ncclInvalidUsage,
    ncclRemoteError,
    ncclInProgress
} ncclResult_t;
typedef enum { ncclSum, ncclProd, ncclMax, ncclMin, ncclAvg } ncclRedOp_t;
typedef enum {
    ncclInt8,
    ncclChar = 0,
    ncclUint8,
    ncclInt32,
    ncclInt = 2,
    ncclUint32,
    ncclInt64,
    ncclUint64,
    ncclFloat16,
    ncclHalf = 6,
    ncclFloat32,
    ncclFloat = 7,
    ncclFloat64,
    ncclDouble = 8,
    ncclBfloat16,
    ncclFloat8e4m3,
    ncclFloat8e5m2
} ncclDataType_t;

CUDALINT_EXTERN const char *ncclGetErrorString(ncclResult_t), *ncclGetLastError(ncclComm_t);
CUDALINT_EXTERN ncclResult_t ncclGetVersion(int *), ncclGetUniqueId(ncclUniqueId *), ncclGroupStart(void),
    ncclGroupEnd(void), ncclMemAlloc(void **, size_t), ncclMemFree(void *);
CUDALINT_EXTERN ncclResult_t ncclCommInitRank(ncclComm_t *, int, ncclUniqueId, int),
    ncclCommInitAll(ncclComm_t *, int, const int *), ncclCommFinalize(ncclComm_t), ncclCommDestroy(ncclComm_t),
    ncclCommAbort(ncclComm_t), ncclCommGetAsyncError(ncclComm_t, ncclResult_t *), ncclCommCount(ncclComm_t, int *),
    ncclCommCuDevice(ncclComm_t, int *), ncclCommUserRank(ncclComm_t, int *),
    ncclCommRegister(ncclComm_t, void *, size_t, void **), ncclCommDeregister(ncclComm_t, void *);

#define CUDALINT_TRANSFER(name, ...) CUDALINT_EXTERN ncclResult_t nccl##name(__VA_ARGS__, ncclComm_t, cudaStream_t)
CUDALINT_TRANSFER(AllReduce, const void *, void *, size_t, ncclDataType_t, ncclRedOp_t);
CUDALINT_TRANSFER(ReduceScatter, const void *, void *, size_t, ncclDataType_t, ncclRedOp_t);
CUDALINT_TRANSFER(Reduce, const void *, void *, size_t, ncclDataType_t, ncclRedOp_t, int);
CUDALINT_TRANSFER(AllGather, const void *, void *, size_t, ncclDataType_t);
CUDALINT_TRANSFER(Broadcast, const void *, void *, size_t, ncclDataType_t, int);
CUDALINT_TRANSFER(Bcast, void *, size_t, ncclDataType_t, int);
CUDALINT_TRANSFER(Send, const void *, size_t, ncclDataType_t, int);
CUDALINT_TRANSFER(Recv, void *, size_t, ncclDataType_t, int);
#undef CUDALINT_TRANSFER
