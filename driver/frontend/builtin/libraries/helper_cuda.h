// The CUDA samples' error checks and choice of a device, which many projects use and do not ship.
#pragma once

#ifdef __cplusplus
#include "helper_string.h"
#endif
#include <cuda_runtime_api.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

// The bodies of a library's functions are not read, so what the analysis must see is in macros.
#define checkCudaErrors(call) ((call) ? exit(EXIT_FAILURE) : (void)0)
#define getLastCudaError(message) ((void)(message), checkCudaErrors(cudaGetLastError()))
#define printLastCudaError(message) (cudaGetLastError() ? (void)fputs(message, stderr) : (void)0)
#ifndef MAX
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#endif

const char *_ConvertSMVer2ArchName(int major, int minor);
int _ConvertSMVer2Cores(int major, int minor), ftoi(float);
int findCudaDevice(int argc, const char **argv), gpuDeviceInit(int device), gpuGetMaxGflopsDeviceId(void),
    findIntegratedGPU(void);
#ifdef __cplusplus
template <class Status> const char *_cudaGetErrorEnum(Status);
bool checkCudaCapabilities(int major, int minor);
#endif
