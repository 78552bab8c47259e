// Uses each family of libcu++, in device code.
#include <cooperative_groups.h>
#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/cmath>
#include <cuda/functional>
#include <cuda/pipeline>
#include <cuda/semaphore>
#include <cuda/std/array>
#include <cuda/std/bit>
#include <cuda/std/cmath>
#include <cuda/std/complex>
#include <cuda/std/cstdint>
#include <cuda/std/functional>
#include <cuda/std/limits>
#include <cuda/std/span>
#include <cuda/std/tuple>
#include <cuda/std/type_traits>
#include <cuda/std/utility>

namespace cs = cuda::std;
#define HAS_TYPE(expression, ...) static_assert(cs::is_same_v<decltype(expression), __VA_ARGS__>)

static_assert(cs::conjunction_v<cs::is_integral<cs::uint8_t>, cs::negation<cs::is_signed<cs::size_t>>>);
static_assert(cs::is_same<cs::conditional_t<true, cs::make_unsigned_t<int>, void>, cs::uint32_t>::value);
static_assert(cs::numeric_limits<cs::int16_t>::max() == 32767 && cs::numeric_limits<float>::digits == 24);
static_assert(cs::get<1>(cs::make_tuple(1, 2L)) == 2 && cs::get<0>(cs::make_pair(3, 4.0)) == 3);
static_assert(cs::tuple_size<cs::array<int, 3>>::value == 3 && cs::make_index_sequence<4>::size() == 4);
static_assert(cs::array<int, 2>{5, 6}[1] == 6 && sizeof(cs::array<short, 3>) == 6);
static_assert(cuda::ceil_div(7, 2) == 4 && cs::bit_ceil(5u) == 8 && cs::popcount(7u) == 3);
static_assert(cs::plus<>()(1, 2) == 3 && cuda::maximum<int>()(1, 2) == 2);
static_assert(sizeof(cuda::atomic<int>) == 4 && sizeof(cuda::barrier<cuda::thread_scope_block>) == 8);

__global__ void values(cs::span<float> out, cs::array<float, 4> weights, cs::complex<double> wave) {
    cs::tuple<int, float> both(threadIdx.x, weights[1]), other;
    other = both;
    auto [index, weight] = other;
    cs::tie(index, cs::ignore) = both;
    float sum = cs::numeric_limits<float>::lowest();
    for (float each : weights) sum = cs::max(sum, cs::sqrt(each));
    cs::swap(sum, weight);
    wave = cs::exp(wave * 2.0) / cs::complex<double>(0, 1);
    HAS_TYPE(cs::get<1>(both), float &);
    HAS_TYPE(cs::get<1>(cs::move(both)), float &&);
    HAS_TYPE(cs::sqrt(2), double);
    HAS_TYPE(cs::abs(wave), double);
    HAS_TYPE(out.subspan(1), cs::span<float>);
    HAS_TYPE(cs::span(weights), cs::span<float, 4>);
    if (index < out.size() && cs::is_floating_point<float>()) out[index] = sum + cs::norm(wave);
}

__device__ cuda::atomic<unsigned, cuda::thread_scope_device> tickets;
__device__ cuda::binary_semaphore<cuda::thread_scope_device> lock(1);

__global__ void atomics(int *counts, cs::atomic<float> *total) {
    cuda::atomic_ref<int, cuda::thread_scope_block> count(counts[0]);
    int seen = count.load(cuda::memory_order_acquire);
    while (!count.compare_exchange_weak(seen, seen + 1, cs::memory_order_relaxed)) {}
    count.fetch_max(tickets++);
    HAS_TYPE(total->fetch_add(1), float);
    total->store(0);
    cuda::atomic_thread_fence(cuda::memory_order_release, cuda::thread_scope_device);
    lock.acquire();
    lock.release();
}

__global__ void copies(const float *in, float *out) {
    __shared__ float tile[64];
    __shared__ cuda::barrier<cuda::thread_scope_block> arrived;
    __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
    const auto block = cooperative_groups::this_thread_block();
    if (threadIdx.x == 0) init(&arrived, block.size());
    block.sync();
    cuda::memcpy_async(block, tile, in, sizeof(tile), arrived);
    arrived.wait(arrived.arrive());
    auto stages = cuda::make_pipeline(block, &state);
    HAS_TYPE(stages, cuda::pipeline<cuda::thread_scope_block>);
    stages.producer_acquire();
    stages.producer_commit();
    stages.consumer_wait();
    stages.consumer_release();
    cuda::pipeline<cuda::thread_scope_thread> own = cuda::make_pipeline();
    cuda::memcpy_async(&tile[threadIdx.x], &in[threadIdx.x], cuda::aligned_size_t<4>(4), own);
    cuda::pipeline_consumer_wait_prior<0>(own);
    arrived.arrive_and_wait();
    out[threadIdx.x] = tile[63 - threadIdx.x];
}

__global__ void clampsTooHigh(int *out) {
    __shared__ int tile[32];
    tile[cs::min(threadIdx.x, 32u)] = 1; // expect: out-of-bounds
    __syncthreads();
    out[threadIdx.x] = tile[0];
}

void launch(int *out) { clampsTooHigh<<<1, 33>>>(out); }
