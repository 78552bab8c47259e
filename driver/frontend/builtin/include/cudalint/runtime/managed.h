// Hints about where managed memory should live.
#pragma once

#include <cudalint/runtime/memory.h>

enum cudaMemoryAdvise {
    cudaMemAdviseSetReadMostly = 1,
    cudaMemAdviseUnsetReadMostly,
    cudaMemAdviseSetPreferredLocation,
    cudaMemAdviseUnsetPreferredLocation,
    cudaMemAdviseSetAccessedBy,
    cudaMemAdviseUnsetAccessedBy
};
enum cudaMemRangeAttribute {
    cudaMemRangeAttributeReadMostly = 1,
    cudaMemRangeAttributePreferredLocation,
    cudaMemRangeAttributeAccessedBy,
    cudaMemRangeAttributeLastPrefetchLocation,
    cudaMemRangeAttributePreferredLocationType,
    cudaMemRangeAttributePreferredLocationId,
    cudaMemRangeAttributeLastPrefetchLocationType,
    cudaMemRangeAttributeLastPrefetchLocationId
};

extern "C" {
__host__ cudaError_t cudaMemAdvise(const void *devPtr, size_t count, cudaMemoryAdvise advice, cudaMemLocation location);
__host__ cudaError_t cudaMemPrefetchAsync(const void *devPtr, size_t count, cudaMemLocation location, unsigned flags,
                                          cudaStream_t stream = 0);
__host__ cudaError_t cudaMemPrefetchBatchAsync(void **ptrs, size_t *sizes, size_t count, cudaMemLocation *locations,
                                               size_t *starts, size_t locationCount, unsigned long long flags,
                                               cudaStream_t stream);
__host__ cudaError_t cudaMemDiscardBatchAsync(void **ptrs, size_t *sizes, size_t count, unsigned long long flags,
                                              cudaStream_t stream);
__host__ cudaError_t cudaMemDiscardAndPrefetchBatchAsync(void **ptrs, size_t *sizes, size_t count,
                                                         cudaMemLocation *locations, size_t *starts,
                                                         size_t locationCount, unsigned long long flags,
                                                         cudaStream_t stream);
__host__ cudaError_t cudaMemRangeGetAttribute(void *value, size_t valueSize, cudaMemRangeAttribute attribute,
                                              const void *devPtr, size_t count);
__host__ cudaError_t cudaMemRangeGetAttributes(void **values, size_t *valueSizes, cudaMemRangeAttribute *attributes,
                                               size_t attributeCount, const void *devPtr, size_t count);
__host__ cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, void *devPtr, size_t length = 0,
                                              unsigned flags = cudaMemAttachSingle);
}
