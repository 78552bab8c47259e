// The error checks and timers of the SDK before CUDA 5.
#pragma once

#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

// A block, since old code often leaves out the semicolon.
#define CUDALINT_EXIT_IF(failed)                                                                                       \
    {                                                                                                                  \
        if (failed) exit(EXIT_FAILURE);                                                                                \
    }

#define CUDA_SAFE_CALL(call) CUDALINT_EXIT_IF(call)
#define CUDA_SAFE_CALL_NO_SYNC(call) CUDALINT_EXIT_IF(call)
#define CU_SAFE_CALL(call) CUDALINT_EXIT_IF(call)
#define CU_SAFE_CALL_NO_SYNC(call) CUDALINT_EXIT_IF(call)
#define CUFFT_SAFE_CALL(call) CUDALINT_EXIT_IF(call)
#define CUT_SAFE_CALL(call) CUDALINT_EXIT_IF(!(call))
#define CUT_SAFE_MALLOC(call) CUDALINT_EXIT_IF(!(call))
#define CUT_CONDITION(holds) CUDALINT_EXIT_IF(!(holds))
#define CUDA_SAFE_THREAD_SYNC() CUDALINT_EXIT_IF(cudaDeviceSynchronize())
#ifdef _DEBUG
#define CUT_CHECK_ERROR(message) CUDALINT_EXIT_IF(cudaGetLastError() || cudaDeviceSynchronize())
#else
#define CUT_CHECK_ERROR(message) CUDALINT_EXIT_IF(cudaGetLastError())
#endif
#define CUT_DEVICE_INIT(...)                                                                                           \
    {                                                                                                                  \
    }
#define CUT_EXIT(argc, argv) exit(EXIT_SUCCESS);
#define CUT_BANK_CHECKER(array, index) array[index]

typedef enum CUTBoolean { CUTFalse, CUTTrue } CUTBoolean;

CUTBoolean cutCreateTimer(unsigned *), cutDeleteTimer(unsigned), cutStartTimer(unsigned), cutStopTimer(unsigned),
    cutResetTimer(unsigned);
float cutGetTimerValue(unsigned), cutGetAverageTimerValue(unsigned);
CUTBoolean cutCheckCmdLineFlag(int argc, const char **argv, const char *name);
CUTBoolean cutGetCmdLineArgumenti(int argc, const char **argv, const char *name, int *value);
CUTBoolean cutGetCmdLineArgumentf(int argc, const char **argv, const char *name, float *value);
CUTBoolean cutGetCmdLineArgumentstr(int argc, const char **argv, const char *name, char **value);
char *cutFindFilePath(const char *file, const char *program);
void cutFree(void *);
