// The driver's log and its asynchronous notices.
#pragma once

#include <cudalint/runtime/handles.h>

typedef enum CUDAlogLevel_enum { cudaLogLevelError, cudaLogLevelWarning } cudaLogLevel;
typedef struct CUlogsCallbackEntry_st *cudaLogsCallbackHandle;
typedef unsigned cudaLogIterator;
typedef void (*cudaLogsCallback_t)(void *userData, cudaLogLevel level, char *message, size_t length);

typedef enum cudaAsyncNotificationType_enum { cudaAsyncNotificationTypeOverBudget = 1 } cudaAsyncNotificationType;
typedef struct cudaAsyncNotificationInfo {
    cudaAsyncNotificationType type;
    union {
        struct {
            unsigned long long bytesOverBudget;
        } overBudget;
    } info;
} cudaAsyncNotificationInfo_t;
typedef struct cudaAsyncCallbackEntry *cudaAsyncCallbackHandle_t;
typedef void (*cudaAsyncCallback)(cudaAsyncNotificationInfo_t *notice, void *userData,
                                  cudaAsyncCallbackHandle_t handle);

CUDALINT_BEGIN_C
__host__ cudaError_t cudaLogsRegisterCallback(cudaLogsCallback_t callback, void *userData,
                                              cudaLogsCallbackHandle *handle);
__host__ cudaError_t cudaLogsUnregisterCallback(cudaLogsCallbackHandle handle);
__host__ cudaError_t cudaLogsCurrent(cudaLogIterator *position, unsigned flags);
__host__ cudaError_t cudaLogsDumpToFile(cudaLogIterator *position, const char *path, unsigned flags);
__host__ cudaError_t cudaLogsDumpToMemory(cudaLogIterator *position, char *buffer, size_t *size, unsigned flags);
__host__ cudaError_t cudaDeviceRegisterAsyncNotification(int device, cudaAsyncCallback callback, void *userData,
                                                         cudaAsyncCallbackHandle_t *handle);
__host__ cudaError_t cudaDeviceUnregisterAsyncNotification(int device, cudaAsyncCallbackHandle_t handle);
CUDALINT_END_C
