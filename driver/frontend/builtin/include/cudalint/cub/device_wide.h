// CUB's calls that use the whole device, and its caching allocator.
#pragma once

#include <array>
#include <atomic>
#include <cudalint/cub/iterators.h>
#include <iostream>
#include <map>
#include <memory>
#include <mutex>
#include <set>

CUB_NAMESPACE_BEGIN

// The parameters are spelled out up to the stream, so that a check can see when that is left out. `A` to `H` stand for
// any types. Older toolkits take a flag after the stream.
#define CUDALINT_WITHOUT_STORAGE(name, ...)                                                                            \
    template <class A = int, class B = int, class C = int, class D = int, class E = int, class F = int, class G = int, \
              class H = int>                                                                                           \
    static __host__ __device__ cudaError_t name(__VA_ARGS__, cudaStream_t stream = 0, bool synchronous = false) {}
#define CUDALINT_CALL(name, ...) CUDALINT_WITHOUT_STORAGE(name, void *storage, size_t &storageBytes, __VA_ARGS__)

struct DeviceReduce {
    CUDALINT_CALL(Reduce, A in, B out, E count, C op, D initial)
    CUDALINT_CALL(TransformReduce, A in, B out, F count, C op, D transform, E initial)
    CUDALINT_CALL(ReduceByKey, A keys, B uniqueKeys, C values, D totals, E runCount, F op, G count)
    CUDALINT_CALL(Sum, A in, B out, C count)
    CUDALINT_CALL(Min, A in, B out, C count)
    CUDALINT_CALL(Max, A in, B out, C count)
    CUDALINT_CALL(ArgMin, A in, B out, int count)
    CUDALINT_CALL(ArgMax, A in, B out, int count)
    CUDALINT_CALL(ArgMin, A in, B least, C index, int64_t count)
    CUDALINT_CALL(ArgMax, A in, B greatest, C index, int64_t count)
};

struct DeviceSegmentedReduce {
    CUDALINT_CALL(Reduce, A in, B out, int64_t segments, C begins, D ends, E op, F initial)
    CUDALINT_CALL(Sum, A in, B out, int64_t segments, C begins, D ends)
    CUDALINT_CALL(Min, A in, B out, int64_t segments, C begins, D ends)
    CUDALINT_CALL(Max, A in, B out, int64_t segments, C begins, D ends)
    CUDALINT_CALL(ArgMin, A in, B out, int64_t segments, C begins, D ends)
    CUDALINT_CALL(ArgMax, A in, B out, int64_t segments, C begins, D ends)
};

struct DeviceScan {
    CUDALINT_CALL(InclusiveSum, A in, B out, C count)
    CUDALINT_CALL(InclusiveSum, A data, B count)
    CUDALINT_CALL(ExclusiveSum, A in, B out, C count)
    CUDALINT_CALL(ExclusiveSum, A data, B count)
    CUDALINT_CALL(InclusiveScan, A in, B out, C op, D count)
    CUDALINT_CALL(InclusiveScan, A data, B op, C count)
    CUDALINT_CALL(InclusiveScanInit, A in, B out, C op, D initial, E count)
    CUDALINT_CALL(ExclusiveScan, A in, B out, C op, D initial, E count)
    CUDALINT_CALL(ExclusiveScan, A data, B op, C initial, D count)
    CUDALINT_CALL(InclusiveSumByKey, A keys, B in, C out, E count, D equal)
    CUDALINT_CALL(InclusiveSumByKey, A keys, B in, C out, D count)
    CUDALINT_CALL(ExclusiveSumByKey, A keys, B in, C out, E count, D equal)
    CUDALINT_CALL(ExclusiveSumByKey, A keys, B in, C out, D count)
    CUDALINT_CALL(InclusiveScanByKey, A keys, B in, C out, D op, F count, E equal)
    CUDALINT_CALL(InclusiveScanByKey, A keys, B in, C out, D op, E count)
    CUDALINT_CALL(ExclusiveScanByKey, A keys, B in, C out, D op, E initial, G count, F equal)
    CUDALINT_CALL(ExclusiveScanByKey, A keys, B in, C out, D op, E initial, F count)
};

#define CUDALINT_SORT(keys, pairs, ...)                                                                                \
    CUDALINT_CALL(keys, const A *keysIn, A *keysOut, __VA_ARGS__)                                                      \
    CUDALINT_CALL(keys, DoubleBuffer<A> &keyBuffers, __VA_ARGS__)                                                      \
    CUDALINT_CALL(pairs, const A *keysIn, A *keysOut, const B *valuesIn, B *valuesOut, __VA_ARGS__)                    \
    CUDALINT_CALL(pairs, DoubleBuffer<A> &keyBuffers, DoubleBuffer<B> &valueBuffers, __VA_ARGS__)
#define CUDALINT_SORTS(verb, ...)                                                                                      \
    CUDALINT_SORT(verb##Keys, verb##Pairs, __VA_ARGS__)                                                                \
    CUDALINT_SORT(verb##KeysDescending, verb##PairsDescending, __VA_ARGS__)
struct DeviceRadixSort {
    CUDALINT_SORTS(Sort, C count, int beginBit = 0, int endBit = sizeof(A) * 8)
};
struct DeviceSegmentedRadixSort {
    CUDALINT_SORTS(Sort, int64_t count, int64_t segments, C begins, D ends, int beginBit = 0,
                   int endBit = sizeof(A) * 8)
};
struct DeviceSegmentedSort {
    CUDALINT_SORTS(Sort, int64_t count, int64_t segments, C begins, D ends)
    CUDALINT_SORTS(StableSort, int64_t count, int64_t segments, C begins, D ends)
};
#undef CUDALINT_SORT
#undef CUDALINT_SORTS

struct DeviceMergeSort {
    CUDALINT_CALL(SortKeys, A keys, B count, C less)
    CUDALINT_CALL(StableSortKeys, A keys, B count, C less)
    CUDALINT_CALL(SortKeysCopy, A keysIn, B keysOut, C count, D less)
    CUDALINT_CALL(StableSortKeysCopy, A keysIn, B keysOut, C count, D less)
    CUDALINT_CALL(SortPairs, A keys, B values, C count, D less)
    CUDALINT_CALL(StableSortPairs, A keys, B values, C count, D less)
    CUDALINT_CALL(SortPairsCopy, A keysIn, B valuesIn, C keysOut, D valuesOut, E count, F less)
};

struct DeviceSelect {
    CUDALINT_CALL(Flagged, A in, B flags, C out, D selectedCount, int64_t count)
    CUDALINT_CALL(Flagged, A data, B flags, C selectedCount, int64_t count)
    CUDALINT_CALL(If, A in, B out, C selectedCount, int64_t count, D predicate)
    CUDALINT_CALL(If, A data, B selectedCount, int64_t count, C predicate)
    CUDALINT_CALL(FlaggedIf, A in, B flags, C out, D selectedCount, int64_t count, E predicate)
    CUDALINT_CALL(Unique, A in, B out, C selectedCount, int64_t count)
    CUDALINT_CALL(UniqueByKey, A keysIn, B valuesIn, C keysOut, D valuesOut, E selectedCount, F count)
};

struct DevicePartition {
    CUDALINT_CALL(Flagged, A in, B flags, C out, D selectedCount, E count)
    CUDALINT_CALL(If, A in, B out, C selectedCount, E count, D predicate)
    CUDALINT_CALL(If, A in, B first, C second, D rest, E selectedCounts, H count, F isFirst, G isSecond)
};

struct DeviceRunLengthEncode {
    CUDALINT_CALL(Encode, A in, B values, C lengths, D runCount, E count)
    CUDALINT_CALL(NonTrivialRuns, A in, B offsets, C lengths, D runCount, E count)
};

struct DeviceHistogram {
    CUDALINT_CALL(HistogramEven, A samples, B *counts, int levels, C lowest, C highest, D count)
    CUDALINT_CALL(HistogramEven, A samples, B *counts, int levels, C lowest, C highest, D width, D rows, size_t pitch)
    CUDALINT_CALL(HistogramRange, A samples, B *counts, int levels, const C *bounds, D count)
    CUDALINT_CALL(HistogramRange, A samples, B *counts, int levels, const C *bounds, D width, D rows, size_t pitch)
};

struct DeviceAdjacentDifference {
    CUDALINT_CALL(SubtractLeft, A data, C count, B op = B())
    CUDALINT_CALL(SubtractRight, A data, C count, B op = B())
    CUDALINT_CALL(SubtractLeftCopy, A in, B out, D count, C op = C())
    CUDALINT_CALL(SubtractRightCopy, A in, B out, D count, C op = C())
};

struct DeviceMemcpy {
    CUDALINT_CALL(Batched, A sources, B targets, C sizes, int64_t count)
};

struct DeviceFor {
    CUDALINT_WITHOUT_STORAGE(Bulk, A count, B function)
    CUDALINT_WITHOUT_STORAGE(ForEach, A first, A last, B function)
    CUDALINT_WITHOUT_STORAGE(ForEachN, A first, B count, C function)
};

#undef CUDALINT_CALL
#undef CUDALINT_WITHOUT_STORAGE

struct CachingDeviceAllocator {
    static constexpr unsigned INVALID_BIN = -1;
    static constexpr size_t INVALID_SIZE = -1;
    size_t max_cached_bytes;
    bool debug;
    CachingDeviceAllocator(bool skipCleanup = false, bool debug = false);
    CachingDeviceAllocator(unsigned growth, unsigned leastBin = 1, unsigned greatestBin = INVALID_BIN,
                           size_t mostBytes = INVALID_SIZE, bool skipCleanup = false, bool debug = false);
    virtual ~CachingDeviceAllocator();
    cudaError_t DeviceAllocate(void **address, size_t bytes, cudaStream_t stream = 0);
    cudaError_t DeviceAllocate(int device, void **address, size_t bytes, cudaStream_t stream = 0);
    cudaError_t DeviceFree(void *address), DeviceFree(int device, void *address);
    cudaError_t SetMaxCachedBytes(size_t bytes), FreeAllCached();
};

int CurrentDevice(), DeviceCount();
__host__ __device__ cudaError_t PtxVersion(int &version), SyncStream(cudaStream_t stream);

CUB_NAMESPACE_END
