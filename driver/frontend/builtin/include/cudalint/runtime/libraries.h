// Loading device code and driver entry points at run time.
#pragma once

#include <cudalint/runtime/launch.h>

enum cudaJitOption {
    cudaJitMaxRegisters,
    cudaJitThreadsPerBlock,
    cudaJitWallTime,
    cudaJitInfoLogBuffer,
    cudaJitInfoLogBufferSizeBytes,
    cudaJitErrorLogBuffer,
    cudaJitErrorLogBufferSizeBytes,
    cudaJitOptimizationLevel,
    cudaJitFallbackStrategy = 10,
    cudaJitGenerateDebugInfo,
    cudaJitLogVerbose,
    cudaJitGenerateLineInfo,
    cudaJitCacheMode,
    cudaJitPositionIndependentCode = 30,
    cudaJitMinCtaPerSm,
    cudaJitMaxThreadsPerBlock,
    cudaJitOverrideDirectiveValues
};
enum cudaJit_CacheMode { cudaJitCacheOptionNone, cudaJitCacheOptionCG, cudaJitCacheOptionCA };
enum cudaJit_Fallback { cudaPreferPtx, cudaPreferBinary };
enum cudaLibraryOption { cudaLibraryHostUniversalFunctionAndDataTable, cudaLibraryBinaryIsPreserved };
enum cudaGetDriverEntryPointFlags { cudaEnableDefault, cudaEnableLegacyStream, cudaEnablePerThreadDefaultStream };
enum cudaDriverEntryPointQueryResult {
    cudaDriverEntryPointSuccess,
    cudaDriverEntryPointSymbolNotFound,
    cudaDriverEntryPointVersionNotSufficent
};

CUDALINT_BEGIN_C
__host__ cudaError_t cudaLibraryLoadData(cudaLibrary_t *library, const void *code, enum cudaJitOption *jitOptions,
                                         void **jitValues, unsigned jitCount, enum cudaLibraryOption *options,
                                         void **values, unsigned count);
__host__ cudaError_t cudaLibraryLoadFromFile(cudaLibrary_t *library, const char *path, enum cudaJitOption *jitOptions,
                                             void **jitValues, unsigned jitCount, enum cudaLibraryOption *options,
                                             void **values, unsigned count);
__host__ cudaError_t cudaLibraryUnload(cudaLibrary_t library);
__host__ cudaError_t cudaLibraryGetKernel(cudaKernel_t *kernel, cudaLibrary_t library, const char *name);
__host__ cudaError_t cudaLibraryGetKernelCount(unsigned *count, cudaLibrary_t library);
__host__ cudaError_t cudaLibraryEnumerateKernels(cudaKernel_t *kernels, unsigned count, cudaLibrary_t library);
__host__ cudaError_t cudaLibraryGetGlobal(void **devPtr, size_t *size, cudaLibrary_t library, const char *name);
__host__ cudaError_t cudaLibraryGetManaged(void **devPtr, size_t *size, cudaLibrary_t library, const char *name);
__host__ cudaError_t cudaLibraryGetUnifiedFunction(void **function, cudaLibrary_t library, const char *name);
__host__ cudaError_t cudaKernelSetAttributeForDevice(cudaKernel_t kernel, enum cudaFuncAttribute attribute, int value,
                                                     int device);

__host__ cudaError_t cudaGetKernel(cudaKernel_t *handle, const void *kernel);
__host__ cudaError_t cudaGetFuncBySymbol(cudaFunction_t *handle, const void *kernel);
__host__ cudaError_t cudaGetExportTable(const void **table, const cudaUUID_t *id);
__host__ cudaError_t cudaGetDriverEntryPoint(const char *name, void **function, unsigned long long flags,
                                             enum cudaDriverEntryPointQueryResult *result CUDALINT_DEFAULT(0));
__host__ cudaError_t cudaGetDriverEntryPointByVersion(const char *name, void **function, unsigned version,
                                                      unsigned long long flags,
                                                      enum cudaDriverEntryPointQueryResult *result CUDALINT_DEFAULT(0));
CUDALINT_END_C
