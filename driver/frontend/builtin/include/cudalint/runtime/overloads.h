// The C++ overloads of runtime calls.
#pragma once

#include <cudalint/runtime/graph_nodes.h>
#include <cudalint/runtime/libraries.h>
#include <cudalint/runtime/managed.h>
#include <cudalint/runtime/streams.h>

// The templates have bodies because one that is only declared cannot be used with a local type or a lambda.

__host__ cudaError_t cudaEventCreate(cudaEvent_t *event, unsigned flags);
__host__ cudaError_t cudaMallocHost(void **ptr, size_t size, unsigned flags);
__host__ cudaError_t cudaMallocAsync(void **devPtr, size_t size, cudaMemPool_t pool, cudaStream_t stream);
__host__ cudaError_t cudaGraphInstantiate(cudaGraphExec_t *exec, cudaGraph_t graph, cudaGraphNode_t *errorNode,
                                          char *log, size_t logSize);
__host__ cudaError_t cudaGraphExecUpdate(cudaGraphExec_t exec, cudaGraph_t graph, cudaGraphNode_t *errorNode,
                                         cudaGraphExecUpdateResult *result);

// Typed pointers.
template <class T> __host__ __device__ cudaError_t cudaMalloc(T **devPtr, size_t size) {
    return cudaMalloc((void **)devPtr, size);
}
template <class T> __host__ cudaError_t cudaMallocPitch(T **devPtr, size_t *pitch, size_t width, size_t height) {
    return cudaMallocPitch((void **)devPtr, pitch, width, height);
}
template <class T>
__host__ cudaError_t cudaMallocManaged(T **devPtr, size_t size, unsigned flags = cudaMemAttachGlobal) {
    return cudaMallocManaged((void **)devPtr, size, flags);
}
template <class T> __host__ cudaError_t cudaMallocHost(T **ptr, size_t size, unsigned flags = 0) {
    return cudaMallocHost((void **)ptr, size, flags);
}
template <class T> __host__ cudaError_t cudaHostAlloc(T **ptr, size_t size, unsigned flags) {
    return cudaHostAlloc((void **)ptr, size, flags);
}
template <class T> __host__ cudaError_t cudaHostGetDevicePointer(T **devPtr, void *hostPtr, unsigned flags) {
    return cudaHostGetDevicePointer((void **)devPtr, hostPtr, flags);
}
template <class T> __host__ cudaError_t cudaMallocAsync(T **devPtr, size_t size, cudaStream_t stream) {
    return cudaMallocAsync((void **)devPtr, size, stream);
}
template <class T>
__host__ cudaError_t cudaMallocAsync(T **devPtr, size_t size, cudaMemPool_t pool, cudaStream_t stream) {
    return cudaMallocAsync((void **)devPtr, size, pool, stream);
}
template <class T>
__host__ cudaError_t cudaMallocFromPoolAsync(T **devPtr, size_t size, cudaMemPool_t pool, cudaStream_t stream) {
    return cudaMallocFromPoolAsync((void **)devPtr, size, pool, stream);
}
template <class T>
__host__ cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, T *devPtr, size_t length = 0,
                                              unsigned flags = cudaMemAttachSingle) {
    return cudaStreamAttachMemAsync(stream, (void *)devPtr, length, flags);
}
template <class T, class U>
__host__ cudaError_t cudaMemcpyBatchAsync(T *const *dsts, U *const *srcs, const size_t *sizes, size_t count,
                                          cudaMemcpyAttributes *attributes, size_t *starts, size_t attributeCount,
                                          cudaStream_t stream) {
    return cudaMemcpyBatchAsync((void *const *)dsts, (const void *const *)srcs, sizes, count, attributes, starts,
                                attributeCount, stream);
}
template <class T, class U>
__host__ cudaError_t cudaMemcpyBatchAsync(T *const *dsts, U *const *srcs, const size_t *sizes, size_t count,
                                          cudaMemcpyAttributes attributes, cudaStream_t stream) {
    return cudaMemcpyBatchAsync(dsts, srcs, sizes, count, &attributes, nullptr, 1, stream);
}

#define CUDALINT_PREFETCH(name)                                                                                        \
    template <class T>                                                                                                 \
    __host__ cudaError_t name(T **ptrs, size_t *sizes, size_t count, cudaMemLocation *locations, size_t *starts,       \
                              size_t locationCount, unsigned long long flags, cudaStream_t stream) {                   \
        return name((void **)ptrs, sizes, count, locations, starts, locationCount, flags, stream);                     \
    }                                                                                                                  \
    template <class T>                                                                                                 \
    __host__ cudaError_t name(T **ptrs, size_t *sizes, size_t count, cudaMemLocation location,                         \
                              unsigned long long flags, cudaStream_t stream) {                                         \
        return name((void **)ptrs, sizes, count, &location, nullptr, 1, flags, stream);                                \
    }
CUDALINT_PREFETCH(cudaMemPrefetchBatchAsync)
CUDALINT_PREFETCH(cudaMemDiscardAndPrefetchBatchAsync)
#undef CUDALINT_PREFETCH

// Kernels by name.
template <class T>
__host__ cudaError_t cudaLaunchKernel(T *kernel, dim3 grid, dim3 block, void **args, size_t sharedBytes = 0,
                                      cudaStream_t stream = 0) {
    return cudaLaunchKernel((const void *)kernel, grid, block, args, sharedBytes, stream);
}
template <class T>
__host__ cudaError_t cudaLaunchCooperativeKernel(T *kernel, dim3 grid, dim3 block, void **args, size_t sharedBytes = 0,
                                                 cudaStream_t stream = 0) {
    return cudaLaunchCooperativeKernel((const void *)kernel, grid, block, args, sharedBytes, stream);
}
template <class... Params, class... Args>
__host__ cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *config, void (*kernel)(Params...), Args &&...args) {
    void *addresses[] = {(void *)&args..., nullptr};
    return cudaLaunchKernelExC(config, (const void *)kernel, addresses);
}
template <class... Args>
__host__ cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *config, cudaKernel_t kernel, Args &&...args) {
    void *addresses[] = {(void *)&args..., nullptr};
    return cudaLaunchKernelExC(config, kernel, addresses);
}

template <class T>
__host__ __device__ cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, T kernel, int blockSize,
                                                                              size_t sharedBytes) {
    return cudaOccupancyMaxActiveBlocksPerMultiprocessor(blocks, (const void *)kernel, blockSize, sharedBytes);
}
template <class T>
__host__ __device__ cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *blocks, T kernel,
                                                                                       int blockSize,
                                                                                       size_t sharedBytes,
                                                                                       unsigned flags) {
    return cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, (const void *)kernel, blockSize, sharedBytes,
                                                                  flags);
}
template <class T>
__host__ cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t *sharedBytes, T *kernel, int blocks,
                                                               int blockSize) {
    return cudaOccupancyAvailableDynamicSMemPerBlock(sharedBytes, (const void *)kernel, blocks, blockSize);
}
template <class T>
__host__ cudaError_t cudaOccupancyMaxPotentialClusterSize(int *clusterSize, T *kernel,
                                                          const cudaLaunchConfig_t *config) {
    return cudaOccupancyMaxPotentialClusterSize(clusterSize, (const void *)kernel, config);
}
template <class T>
__host__ cudaError_t cudaOccupancyMaxActiveClusters(int *clusters, T *kernel, const cudaLaunchConfig_t *config) {
    return cudaOccupancyMaxActiveClusters(clusters, (const void *)kernel, config);
}

// The search for a block size has no C form to call, so this stands for it.
__host__ __device__ cudaError_t cudalintChooseBlockSize(int *gridSize, int *blockSize);
template <class T>
__host__ __device__ cudaError_t cudaOccupancyMaxPotentialBlockSize(int *gridSize, int *blockSize, T kernel,
                                                                   size_t sharedBytes = 0, int blockLimit = 0) {
    return cudalintChooseBlockSize(gridSize, blockSize);
}
template <class T>
__host__ __device__ cudaError_t cudaOccupancyMaxPotentialBlockSizeWithFlags(int *gridSize, int *blockSize, T kernel,
                                                                            size_t sharedBytes = 0, int blockLimit = 0,
                                                                            unsigned flags = 0) {
    return cudalintChooseBlockSize(gridSize, blockSize);
}
template <class Sizer, class T>
__host__ __device__ cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(int *gridSize, int *blockSize, T kernel,
                                                                               Sizer sharedBytes, int blockLimit = 0) {
    return cudalintChooseBlockSize(gridSize, blockSize);
}
template <class Sizer, class T>
__host__ __device__ cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(int *gridSize, int *blockSize,
                                                                                        T kernel, Sizer sharedBytes,
                                                                                        int blockLimit = 0,
                                                                                        unsigned flags = 0) {
    return cudalintChooseBlockSize(gridSize, blockSize);
}

// A host compiler gets none of the rest.
#ifdef __CUDACC__
template <class T> __host__ __device__ cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *attributes, T *kernel) {
    return cudaFuncGetAttributes(attributes, (const void *)kernel);
}
template <class T> __host__ cudaError_t cudaFuncSetAttribute(T *kernel, cudaFuncAttribute attribute, int value) {
    return cudaFuncSetAttribute((const void *)kernel, attribute, value);
}
template <class T> __host__ cudaError_t cudaFuncSetCacheConfig(T *kernel, cudaFuncCache config) {
    return cudaFuncSetCacheConfig((const void *)kernel, config);
}
template <class T> __host__ cudaError_t cudaFuncSetSharedMemConfig(T *kernel, cudaSharedMemConfig config) {
    return cudaFuncSetSharedMemConfig((const void *)kernel, config);
}
template <class T> __host__ cudaError_t cudaFuncGetName(const char **name, T *kernel) {
    return cudaFuncGetName(name, (const void *)kernel);
}
template <class T> __host__ cudaError_t cudaGetKernel(cudaKernel_t *handle, T *kernel) {
    return cudaGetKernel(handle, (const void *)kernel);
}
template <class T>
__host__ cudaError_t cudaLibraryGetGlobal(T **devPtr, size_t *size, cudaLibrary_t library, const char *name) {
    return cudaLibraryGetGlobal((void **)devPtr, size, library, name);
}
template <class T>
__host__ cudaError_t cudaLibraryGetManaged(T **devPtr, size_t *size, cudaLibrary_t library, const char *name) {
    return cudaLibraryGetManaged((void **)devPtr, size, library, name);
}
template <class T>
__host__ cudaError_t cudaLibraryGetUnifiedFunction(T **function, cudaLibrary_t library, const char *name) {
    return cudaLibraryGetUnifiedFunction((void **)function, library, name);
}
template <class T>
__host__ cudaError_t cudaUserObjectCreate(cudaUserObject_t *object, T *owned, unsigned references, unsigned flags) {
    return cudaUserObjectCreate(object, (void *)owned, nullptr, references, flags);
}
template <class T>
__host__ cudaError_t cudaUserObjectCreate(cudaUserObject_t *object, T *owned, unsigned references,
                                          cudaUserObjectFlags flags) {
    return cudaUserObjectCreate(object, (void *)owned, nullptr, references, flags);
}

// Symbols by name.
template <class T> __host__ cudaError_t cudaGetSymbolAddress(void **devPtr, const T &symbol) {
    return cudaGetSymbolAddress(devPtr, (const void *)&symbol);
}
template <class T> __host__ cudaError_t cudaGetSymbolSize(size_t *size, const T &symbol) {
    return cudaGetSymbolSize(size, (const void *)&symbol);
}
template <class T>
__host__ cudaError_t cudaMemcpyToSymbol(const T &symbol, const void *src, size_t count, size_t offset = 0,
                                        cudaMemcpyKind kind = cudaMemcpyHostToDevice) {
    return cudaMemcpyToSymbol((const void *)&symbol, src, count, offset, kind);
}
template <class T>
__host__ cudaError_t cudaMemcpyToSymbolAsync(const T &symbol, const void *src, size_t count, size_t offset = 0,
                                             cudaMemcpyKind kind = cudaMemcpyHostToDevice, cudaStream_t stream = 0) {
    return cudaMemcpyToSymbolAsync((const void *)&symbol, src, count, offset, kind, stream);
}
template <class T>
__host__ cudaError_t cudaMemcpyFromSymbol(void *dst, const T &symbol, size_t count, size_t offset = 0,
                                          cudaMemcpyKind kind = cudaMemcpyDeviceToHost) {
    return cudaMemcpyFromSymbol(dst, (const void *)&symbol, count, offset, kind);
}
template <class T>
__host__ cudaError_t cudaMemcpyFromSymbolAsync(void *dst, const T &symbol, size_t count, size_t offset = 0,
                                               cudaMemcpyKind kind = cudaMemcpyDeviceToHost, cudaStream_t stream = 0) {
    return cudaMemcpyFromSymbolAsync(dst, (const void *)&symbol, count, offset, kind, stream);
}
template <class T>
__host__ cudaError_t cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t *node, cudaGraph_t graph,
                                                    const cudaGraphNode_t *dependencies, size_t dependencyCount,
                                                    const T &symbol, const void *src, size_t count, size_t offset,
                                                    cudaMemcpyKind kind) {
    return cudaGraphAddMemcpyNodeToSymbol(node, graph, dependencies, dependencyCount, (const void *)&symbol, src, count,
                                          offset, kind);
}
template <class T>
__host__ cudaError_t cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t *node, cudaGraph_t graph,
                                                      const cudaGraphNode_t *dependencies, size_t dependencyCount,
                                                      void *dst, const T &symbol, size_t count, size_t offset,
                                                      cudaMemcpyKind kind) {
    return cudaGraphAddMemcpyNodeFromSymbol(node, graph, dependencies, dependencyCount, dst, (const void *)&symbol,
                                            count, offset, kind);
}
template <class T>
__host__ cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(cudaGraphNode_t node, const T &symbol, const void *src,
                                                          size_t count, size_t offset, cudaMemcpyKind kind) {
    return cudaGraphMemcpyNodeSetParamsToSymbol(node, (const void *)&symbol, src, count, offset, kind);
}
template <class T>
__host__ cudaError_t cudaGraphMemcpyNodeSetParamsFromSymbol(cudaGraphNode_t node, void *dst, const T &symbol,
                                                            size_t count, size_t offset, cudaMemcpyKind kind) {
    return cudaGraphMemcpyNodeSetParamsFromSymbol(node, dst, (const void *)&symbol, count, offset, kind);
}
template <class T>
__host__ cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(cudaGraphExec_t exec, cudaGraphNode_t node,
                                                              const T &symbol, const void *src, size_t count,
                                                              size_t offset, cudaMemcpyKind kind) {
    return cudaGraphExecMemcpyNodeSetParamsToSymbol(exec, node, (const void *)&symbol, src, count, offset, kind);
}
template <class T>
__host__ cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(cudaGraphExec_t exec, cudaGraphNode_t node, void *dst,
                                                                const T &symbol, size_t count, size_t offset,
                                                                cudaMemcpyKind kind) {
    return cudaGraphExecMemcpyNodeSetParamsFromSymbol(exec, node, dst, (const void *)&symbol, count, offset, kind);
}
#endif
