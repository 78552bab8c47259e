// Uses each family of CUB.
#include <cub/cub.cuh>

#define HAS_TYPE(expression, ...) static_assert(std::is_same<decltype(expression), __VA_ARGS__>::value)

constexpr int threads = 128, items = 4;
static_assert(cub::Log2<5>::VALUE == 3 && cub::Log2<8>::VALUE == 3 && cub::PowerOfTwo<8>::VALUE);
static_assert(std::is_same<cub::Traits<float>::UnsignedBits, unsigned>::value);
static_assert(CUB_VERSION >= 100000);

struct RunningTotal {
    int total;
    __device__ int operator()(int more) { return (total += more) - more; }
};
struct IsPositive {
    __host__ __device__ bool operator()(int x) const { return x > 0; }
};

__global__ void ofBlock(const int *in, int *out, int count) {
    using Load = cub::BlockLoad<int, threads, items, cub::BLOCK_LOAD_WARP_TRANSPOSE>;
    using Store = cub::BlockStore<int, threads, items, cub::BLOCK_STORE_TRANSPOSE>;
    using Scan = cub::BlockScan<int, threads, cub::BLOCK_SCAN_WARP_SCANS>;
    using Sort = cub::BlockRadixSort<int, threads, items>;
    using Exchange = cub::BlockExchange<int, threads, items>;
    using Edges = cub::BlockDiscontinuity<int, threads>;
    __shared__ Load::TempStorage load;
    __shared__ Store::TempStorage store;
    __shared__ Scan::TempStorage scan;
    __shared__ Sort::TempStorage sort;
    __shared__ Exchange::TempStorage exchange;
    __shared__ Edges::TempStorage edges;
    int own[items], flags[items], total;
    RunningTotal running{0};
    Load(load).Load(cub::CacheModifiedInputIterator<cub::LOAD_LDG, int>(in), own, count, 0);
    Sort(sort).SortDescending(own, 0, 8);
    Edges(edges).FlagHeads(flags, own, cuda::std::not_equal_to<>());
    Scan(scan).ExclusiveSum(own, own, running);
    __syncthreads();
    Scan(scan).ExclusiveScan(flags[0], own[0], 0, cuda::maximum<>(), total);
    Exchange(exchange).BlockedToStriped(own, own);
    Store(store).Store(out, own, count);
    cub::LoadDirectStriped<threads>(threadIdx.x, in, own);
}

__global__ void ofWarp(const float *in, float *out) {
    using Best = cub::KeyValuePair<int, float>;
    __shared__ cub::WarpReduce<Best>::TempStorage reduce;
    __shared__ cub::WarpScan<float>::TempStorage scan;
    float value = cub::ThreadLoad<cub::LOAD_CG>(in + threadIdx.x);
    cub::WarpScan<float>(scan).InclusiveSum(value, value);
    const auto best = cub::WarpReduce<Best>(reduce).Reduce(Best(threadIdx.x, value), cub::ArgMax());
    HAS_TYPE(best, const Best);
    out[threadIdx.x] = cub::ShuffleIndex<32>(best.value, 0, 0xffffffff);
}

void ofDevice(int *in, int *out, float *values, int *offsets, int count) {
    const cudaStream_t stream = nullptr;
    cub::CachingDeviceAllocator allocator(true);
    void *storage = nullptr;
    size_t bytes = 0;
    CubDebugExit(cub::DeviceReduce::Sum(storage, bytes, in, out, count));
    CubDebugExit(allocator.DeviceAllocate(&storage, bytes, stream));
    cub::DoubleBuffer<int> keys(in, out);
    cub::ArgIndexInputIterator<int *> indexed(in);
    HAS_TYPE(keys.Current(), int *);
    HAS_TYPE(indexed[1], cub::KeyValuePair<std::ptrdiff_t, int>);
    HAS_TYPE(cub::DeviceScan::InclusiveSum(storage, bytes, in, count), cudaError_t);
    cub::DeviceReduce::Reduce(storage, bytes, in, out, count, cuda::minimum<>(), 0, stream);
    cub::DeviceSegmentedReduce::Max(storage, bytes, in, out, 2, offsets, offsets + 1, stream);
    cub::DeviceScan::ExclusiveSum(storage, bytes, in, out, count);
    cub::DeviceScan::ExclusiveSum(storage, bytes, in, count, stream);
    cub::DeviceScan::InclusiveScan(storage, bytes, in, out, cuda::maximum<>(), count, stream);
    cub::DeviceScan::InclusiveSumByKey(storage, bytes, offsets, in, out, count, cuda::std::equal_to<>(), stream);
    cub::DeviceRadixSort::SortKeys(storage, bytes, keys, count);
    cub::DeviceRadixSort::SortPairsDescending(storage, bytes, in, out, values, values, count, 0, 32, stream);
    cub::DeviceSegmentedRadixSort::SortKeys(storage, bytes, in, out, count, 2, offsets, offsets + 1);
    cub::DeviceSegmentedSort::StableSortKeys(storage, bytes, keys, count, 2, offsets, offsets + 1, stream);
    cub::DeviceMergeSort::SortPairs(storage, bytes, in, values, count, cuda::std::less<>(), stream);
    cub::DeviceSelect::If(storage, bytes, in, out, offsets, count, IsPositive(), stream);
    cub::DeviceSelect::If(storage, bytes, in, offsets, count, IsPositive(), stream);
    cub::DeviceSelect::Flagged(storage, bytes, in, in, out, offsets, count);
    cub::DevicePartition::If(storage, bytes, in, out, offsets, count, IsPositive());
    cub::DeviceRunLengthEncode::Encode(storage, bytes, in, out, out, offsets, count);
    cub::DeviceHistogram::HistogramEven(storage, bytes, values, out, 9, 0.0f, 1.0f, count, stream);
    cub::DeviceAdjacentDifference::SubtractLeft(storage, bytes, in, count, cuda::std::minus<>(), stream);
    cub::DeviceFor::ForEachN(in, count, IsPositive(), stream);
    allocator.DeviceFree(storage);
}

__global__ void sumsTwice(const int *in, int *out) {
    using Reduce = cub::BlockReduce<int, threads>;
    __shared__ Reduce::TempStorage storage;
    const int first = Reduce(storage).Sum(in[threadIdx.x]);
    const int second = Reduce(storage).Sum(first); // expect: data-race
    if (threadIdx.x == 0) *out = second;
}

void forgetsTheStream(int *in, int *out, void *storage, size_t bytes, cudaStream_t stream) {
    sumsTwice<<<1, threads, 0, stream>>>(in, out);
    cub::DeviceReduce::Max(storage, bytes, out, in, 1); // expect: wrong-stream
}
