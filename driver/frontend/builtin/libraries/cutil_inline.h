// The later spellings of cutil's error checks.
#pragma once

#include "cutil.h"
#include <cuda.h>
#include <cufft.h>
#include <string.h>

#define CUDALINT_CHECK(failed) ((failed) ? exit(EXIT_FAILURE) : (void)0)

#define cutilSafeCall(call) CUDALINT_CHECK(call)
#define cutilSafeCallNoSync(call) CUDALINT_CHECK(call)
#define cutilDrvSafeCall(call) CUDALINT_CHECK(call)
#define cutilDrvSafeCallNoSync(call) CUDALINT_CHECK(call)
#define cufftSafeCall(call) CUDALINT_CHECK(call)
#define curandSafeCall(call) CUDALINT_CHECK(call)
#define cutilCheckError(call) CUDALINT_CHECK(!(call))
#define cutilSafeMalloc(call) CUDALINT_CHECK(!(call))
#define cutilCondition(holds) CUDALINT_CHECK(!(holds))
#define cutilCheckMsg(message) CUDALINT_CHECK(cudaGetLastError())
#define cutilCheckMsgAndSync(message) CUDALINT_CHECK(cudaGetLastError() || cudaDeviceSynchronize())
#define cutilSafeThreadSync() CUDALINT_CHECK(cudaDeviceSynchronize())
#define cutilDeviceSynchronize() cudaDeviceSynchronize()
#define cutilDeviceReset() cudaDeviceReset()
#define cutilExit(argc, argv) exit(EXIT_SUCCESS)

int cutGetMaxGflopsDeviceId(void), cutilDeviceInit(int argc, char **argv), cutilChooseCudaDevice(int argc, char **argv);
