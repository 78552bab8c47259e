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

CUDALINT_BEGIN_C
__host__ cudaError_t cudaMemAdvise(const void *devPtr, size_t count, enum cudaMemoryAdvise advice,
                                   struct cudaMemLocation location);
__host__ cudaError_t cudaMemPrefetchAsync(const void *devPtr, size_t count, struct cudaMemLocation location,
                                          unsigned flags, cudaStream_t stream CUDALINT_DEFAULT(0));
__host__ cudaError_t cudaMemPrefetchBatchAsync(void **ptrs, size_t *sizes, size_t count,
                                               struct cudaMemLocation *locations, size_t *starts, size_t locationCount,
                                               unsigned long long flags, cudaStream_t stream);
__host__ cudaError_t cudaMemDiscardBatchAsync(void **ptrs, size_t *sizes, size_t count, unsigned long long flags,
                                              cudaStream_t stream);
__host__ cudaError_t cudaMemDiscardAndPrefetchBatchAsync(void **ptrs, size_t *sizes, size_t count,
                                                         struct cudaMemLocation *locations, size_t *starts,
                                                         size_t locationCount, unsigned long long flags,
                                                         cudaStream_t stream);
__host__ cudaError_t cudaMemRangeGetAttribute(void *value, size_t valueSize, enum cudaMemRangeAttribute attribute,
                                              const void *devPtr, size_t count);
__host__ cudaError_t cudaMemRangeGetAttributes(void **values, size_t *valueSizes,
                                               enum cudaMemRangeAttribute *attributes, size_t attributeCount,
                                               const void *devPtr, size_t count);
__host__ cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, void *devPtr, size_t length CUDALINT_DEFAULT(0),
                                              unsigned flags CUDALINT_DEFAULT(cudaMemAttachSingle));
CUDALINT_END_C
