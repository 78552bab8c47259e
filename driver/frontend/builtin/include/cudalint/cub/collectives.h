// CUB's primitives for a block and for a warp.
//
// The size of a `TempStorage` is the least that the algorithm needs, so that no limit is exceeded falsely. An input is
// passed by value, as in CUB, since that is what makes the call a read of it.
#pragma once

#include <cudalint/cub/iterators.h>

CUB_NAMESPACE_BEGIN

enum BlockReduceAlgorithm { BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS };
enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };
enum BlockHistogramAlgorithm { BLOCK_HISTO_SORT, BLOCK_HISTO_ATOMIC };
#define CUDALINT_LAYOUTS(p) p##_DIRECT, p##_STRIPED, p##_VECTORIZE, p##_TRANSPOSE
enum BlockLoadAlgorithm {
    CUDALINT_LAYOUTS(BLOCK_LOAD),
    BLOCK_LOAD_WARP_TRANSPOSE,
    BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED
};
enum BlockStoreAlgorithm {
    CUDALINT_LAYOUTS(BLOCK_STORE),
    BLOCK_STORE_WARP_TRANSPOSE,
    BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED
};
enum WarpLoadAlgorithm { CUDALINT_LAYOUTS(WARP_LOAD) };
enum WarpStoreAlgorithm { CUDALINT_LAYOUTS(WARP_STORE) };
#undef CUDALINT_LAYOUTS

namespace detail {
constexpr int staged_items(int layout, int threads, int items) {
    return layout < BLOCK_LOAD_TRANSPOSE                    ? 0
           : layout == BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED ? 32 * items
                                                            : threads * items;
}
} // namespace detail

#define CUDALINT_COLLECTIVE(name, count)                                                                               \
    void *__storage;                                                                                                   \
    unsigned __rank;                                                                                                   \
                                                                                                                       \
public:                                                                                                                \
    struct TempStorage {                                                                                               \
        alignas(T) char __bytes[(count) > 0 ? (count) * sizeof(T) : 1];                                                \
    };                                                                                                                 \
    __device__ name() {}                                                                                               \
    __device__ name(TempStorage &storage) {}
// Older toolkits take an architecture as the last parameter.
#define CUDALINT_SHAPE int Y = 1, int Z = 1, int = 0

template <class T, int X, BlockReduceAlgorithm = BLOCK_REDUCE_WARP_REDUCTIONS, CUDALINT_SHAPE> class BlockReduce {
    CUDALINT_COLLECTIVE(BlockReduce, (X * Y * Z + 31) / 32)
    __device__ T Sum(T input) {}
    __device__ T Sum(T input, int valid) {}
    template <int N> __device__ T Sum(T (&inputs)[N]) {}
    template <class Op> __device__ T Reduce(T input, Op op) {}
    template <class Op> __device__ T Reduce(T input, Op op, int valid) {}
    template <int N, class Op> __device__ T Reduce(T (&inputs)[N], Op op) {}
};

template <class T, int Threads = 32, int = 0> class WarpReduce {
    CUDALINT_COLLECTIVE(WarpReduce, 0)
    __device__ T Sum(T input) {}
    __device__ T Sum(T input, int valid) {}
    template <int N> __device__ T Sum(const T (&inputs)[N]) {}
    template <class... Valid> __device__ T Min(T input, Valid...) {}
    template <class... Valid> __device__ T Max(T input, Valid...) {}
    template <class Op, class... Valid> __device__ T Reduce(T input, Op op, Valid...) {}
    template <class Flag> __device__ T HeadSegmentedSum(T input, Flag flag) {}
    template <class Flag> __device__ T TailSegmentedSum(T input, Flag flag) {}
    template <class Op, class Flag> __device__ T HeadSegmentedReduce(T input, Flag flag, Op op) {}
    template <class Op, class Flag> __device__ T TailSegmentedReduce(T input, Flag flag, Op op) {}
};

// `Rest` is the operator, the place for the total, or the callback for a running prefix.
#define CUDALINT_SCANS(side)                                                                                           \
    template <class... Rest> __device__ void side##Sum(T input, T &output, Rest &...) {}                               \
    template <int N, class... Rest> __device__ void side##Sum(T(&inputs)[N], T(&outputs)[N], Rest &...) {}             \
    template <class First, class... Rest>                                                                              \
    __device__ void side##Scan(T input, T &output, First initialOrOp, Rest &&...) {}                                   \
    template <int N, class First, class... Rest>                                                                       \
    __device__ void side##Scan(T(&inputs)[N], T(&outputs)[N], First initialOrOp, Rest &&...) {}
template <class T, int X, BlockScanAlgorithm = BLOCK_SCAN_RAKING, CUDALINT_SHAPE> class BlockScan {
    CUDALINT_COLLECTIVE(BlockScan, (X * Y * Z + 31) / 32)
    CUDALINT_SCANS(Inclusive)
    CUDALINT_SCANS(Exclusive)
};
template <class T, int Threads = 32, int = 0> class WarpScan {
    CUDALINT_COLLECTIVE(WarpScan, 0)
    CUDALINT_SCANS(Inclusive)
    CUDALINT_SCANS(Exclusive)
    template <class... Rest> __device__ void Scan(T input, T &inclusive, T &exclusive, Rest...) {}
    __device__ T Broadcast(T input, unsigned lane) {}
};
#undef CUDALINT_SCANS

template <class T, int X, int Items, BlockLoadAlgorithm Layout = BLOCK_LOAD_DIRECT, CUDALINT_SHAPE> class BlockLoad {
    CUDALINT_COLLECTIVE(BlockLoad, detail::staged_items(Layout, (X * Y * Z), Items))
    template <class It, class... Bounds> __device__ void Load(It from, T (&items)[Items], Bounds...) {}
};
template <class T, int X, int Items, BlockStoreAlgorithm Layout = BLOCK_STORE_DIRECT, CUDALINT_SHAPE> class BlockStore {
    CUDALINT_COLLECTIVE(BlockStore, detail::staged_items(Layout, (X * Y * Z), Items))
    template <class It, class... Bounds> __device__ void Store(It to, T (&items)[Items], Bounds...) {}
};
template <class T, int Items, WarpLoadAlgorithm Layout = WARP_LOAD_DIRECT, int Threads = 32, int = 0> class WarpLoad {
    CUDALINT_COLLECTIVE(WarpLoad, detail::staged_items(Layout, Threads, Items))
    template <class It, class... Bounds> __device__ void Load(It from, T (&items)[Items], Bounds...) {}
};
template <class T, int Items, WarpStoreAlgorithm Layout = WARP_STORE_DIRECT, int Threads = 32, int = 0>
class WarpStore {
    CUDALINT_COLLECTIVE(WarpStore, detail::staged_items(Layout, Threads, Items))
    template <class It, class... Bounds> __device__ void Store(It to, T (&items)[Items], Bounds...) {}
};

// Takes arrays of a thread's items, and numbers or an operator.
#define CUDALINT_ON_ITEMS(name)                                                                                        \
    template <class... Args> __device__ void name(Args &&...) {}
template <class T, int X, int Items, bool TimeSliced = false, CUDALINT_SHAPE> class BlockExchange {
    CUDALINT_COLLECTIVE(BlockExchange, (TimeSliced ? 32 : X * Y * Z) * Items)
    CUDALINT_ON_ITEMS(StripedToBlocked)
    CUDALINT_ON_ITEMS(BlockedToStriped)
    CUDALINT_ON_ITEMS(WarpStripedToBlocked)
    CUDALINT_ON_ITEMS(BlockedToWarpStriped)
    CUDALINT_ON_ITEMS(ScatterToBlocked)
    CUDALINT_ON_ITEMS(ScatterToStriped)
    CUDALINT_ON_ITEMS(ScatterToStripedGuarded)
    CUDALINT_ON_ITEMS(ScatterToStripedFlagged)
};
template <class T, int Items, int Threads = 32> class WarpExchange {
    CUDALINT_COLLECTIVE(WarpExchange, Threads *Items)
    CUDALINT_ON_ITEMS(StripedToBlocked)
    CUDALINT_ON_ITEMS(BlockedToStriped)
    CUDALINT_ON_ITEMS(ScatterToStriped)
};
template <class T, int X, int Items, class Value = NullType, int RadixBits = 4, bool Memoize = true,
          BlockScanAlgorithm = BLOCK_SCAN_WARP_SCANS, int BankWidth = 1, CUDALINT_SHAPE>
class BlockRadixSort {
    CUDALINT_COLLECTIVE(BlockRadixSort, (X * Y * Z * Items))
    CUDALINT_ON_ITEMS(Sort)
    CUDALINT_ON_ITEMS(SortDescending)
    CUDALINT_ON_ITEMS(SortBlockedToStriped)
    CUDALINT_ON_ITEMS(SortDescendingBlockedToStriped)
};
template <class T, int X, int Items, class Value = NullType, CUDALINT_SHAPE> class BlockMergeSort {
    CUDALINT_COLLECTIVE(BlockMergeSort, (X * Y * Z * Items))
    CUDALINT_ON_ITEMS(Sort)
    CUDALINT_ON_ITEMS(StableSort)
};
template <class T, int Items, int Threads = 32, class Value = NullType, int = 0> class WarpMergeSort {
    CUDALINT_COLLECTIVE(WarpMergeSort, Threads *Items)
    CUDALINT_ON_ITEMS(Sort)
    CUDALINT_ON_ITEMS(StableSort)
};
template <class T, int X, CUDALINT_SHAPE> class BlockDiscontinuity {
    CUDALINT_COLLECTIVE(BlockDiscontinuity, (2 * X * Y * Z))
    CUDALINT_ON_ITEMS(FlagHeads)
    CUDALINT_ON_ITEMS(FlagTails)
    CUDALINT_ON_ITEMS(FlagHeadsAndTails)
};
template <class T, int X, CUDALINT_SHAPE> class BlockAdjacentDifference {
    CUDALINT_COLLECTIVE(BlockAdjacentDifference, (2 * X * Y * Z))
    CUDALINT_ON_ITEMS(SubtractLeft)
    CUDALINT_ON_ITEMS(SubtractRight)
    CUDALINT_ON_ITEMS(SubtractLeftPartialTile)
    CUDALINT_ON_ITEMS(SubtractRightPartialTile)
};
template <class T, int X, int Items, int Bins, BlockHistogramAlgorithm = BLOCK_HISTO_SORT, CUDALINT_SHAPE>
class BlockHistogram {
    CUDALINT_COLLECTIVE(BlockHistogram, 0)
    CUDALINT_ON_ITEMS(InitHistogram)
    CUDALINT_ON_ITEMS(Histogram)
    CUDALINT_ON_ITEMS(Composite)
};
template <class T, int X, CUDALINT_SHAPE> class BlockShuffle {
    CUDALINT_COLLECTIVE(BlockShuffle, (X * Y * Z))
    __device__ void Offset(T input, T &output, int distance = 1) {}
    __device__ void Rotate(T input, T &output, unsigned distance = 1) {}
    CUDALINT_ON_ITEMS(Up)
    CUDALINT_ON_ITEMS(Down)
};
#undef CUDALINT_ON_ITEMS
#undef CUDALINT_COLLECTIVE
#undef CUDALINT_SHAPE

#define CUDALINT_DIRECT(verb)                                                                                          \
    template <class It, class T, int N, class... Bounds>                                                               \
    __device__ void verb##DirectBlocked(int thread, It place, T(&items)[N], Bounds...) {}                              \
    template <int Threads, class It, class T, int N, class... Bounds>                                                  \
    __device__ void verb##DirectStriped(int thread, It place, T(&items)[N], Bounds...) {}                              \
    template <class It, class T, int N, class... Bounds>                                                               \
    __device__ void verb##DirectWarpStriped(int thread, It place, T(&items)[N], Bounds...) {}
CUDALINT_DIRECT(Load)
CUDALINT_DIRECT(Store)
#undef CUDALINT_DIRECT

template <int Threads, class T> __device__ T ShuffleUp(T input, int distance, int firstLane, unsigned mask) {}
template <int Threads, class T> __device__ T ShuffleDown(T input, int distance, int lastLane, unsigned mask) {}
template <int Threads, class T> __device__ T ShuffleIndex(T input, int lane, unsigned mask) {}
__device__ int RowMajorTid(int x, int y, int z);

CUB_NAMESPACE_END
