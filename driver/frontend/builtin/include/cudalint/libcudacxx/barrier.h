// libcu++'s barriers, latches, semaphores, pipelines and asynchronous copies.
#pragma once

#include <cudalint/libcudacxx/atomic.h>

namespace cuda {

struct __no_completion {};
template <thread_scope Scope, class Completion = __no_completion> class barrier {
    uint64_t __state;

public:
    typedef uint64_t arrival_token;
    barrier() = default;
    __host__ __device__ barrier(ptrdiff_t expected, Completion completion = Completion()) {}
    __host__ __device__ friend void init(barrier *place, ptrdiff_t expected, Completion completion = Completion()) {}
    __host__ __device__ arrival_token arrive(ptrdiff_t count = 1) {}
    __host__ __device__ void wait(arrival_token &&token) const {}
    __host__ __device__ void wait_parity(bool parity) const {}
    __host__ __device__ void arrive_and_wait() {}
    __host__ __device__ void arrive_and_drop() {}
};

template <thread_scope Scope> class latch {
    ptrdiff_t __count;

public:
    __host__ __device__ constexpr latch(ptrdiff_t expected) : __count(expected) {}
    __host__ __device__ void count_down(ptrdiff_t count = 1) {}
    __host__ __device__ void arrive_and_wait(ptrdiff_t count = 1) {}
    __host__ __device__ bool try_wait() const {}
    __host__ __device__ void wait() const {}
};

template <thread_scope Scope, ptrdiff_t Most = INT_MAX> class counting_semaphore {
    int __count;

public:
    __host__ __device__ constexpr counting_semaphore(ptrdiff_t count = 0) : __count(count) {}
    __host__ __device__ void acquire() {}
    __host__ __device__ bool try_acquire() {}
    __host__ __device__ void release(ptrdiff_t count = 1) {}
};
template <thread_scope Scope> using binary_semaphore = counting_semaphore<Scope, 1>;

namespace std {
template <class Completion = __no_completion> using barrier = ::cuda::barrier<thread_scope_system, Completion>;
template <ptrdiff_t Most = INT_MAX> using counting_semaphore = ::cuda::counting_semaphore<thread_scope_system, Most>;
typedef counting_semaphore<1> binary_semaphore;
typedef ::cuda::latch<thread_scope_system> latch;
} // namespace std

namespace device {
__device__ uint64_t *barrier_native_handle(barrier<thread_scope_block> &);
__device__ uint64_t barrier_arrive_tx(barrier<thread_scope_block> &, ptrdiff_t arrivals, ptrdiff_t bytes);
__device__ void barrier_expect_tx(barrier<thread_scope_block> &, ptrdiff_t bytes);
} // namespace device

enum class pipeline_role { producer, consumer };
template <thread_scope Scope, uint8_t Stages> class pipeline_shared_state {
    uint64_t __barriers[2 * Stages];
    uint32_t __users;
};
template <thread_scope Scope> class pipeline {
    uint8_t __head, __tail;

public:
    __host__ __device__ pipeline(pipeline &&) {}
    __host__ __device__ ~pipeline() {}
    __host__ __device__ void producer_acquire() {}
    __host__ __device__ void producer_commit() {}
    __host__ __device__ void consumer_wait() {}
    __host__ __device__ void consumer_release() {}
    __host__ __device__ bool quit() {}
};
__host__ __device__ pipeline<thread_scope_thread> make_pipeline();
template <class Group, thread_scope Scope, uint8_t Stages, class... Role>
__host__ __device__ pipeline<Scope> make_pipeline(const Group &group, pipeline_shared_state<Scope, Stages> *state,
                                                  Role...) {}
template <uint8_t Prior> __host__ __device__ void pipeline_consumer_wait_prior(pipeline<thread_scope_thread> &) {}
template <thread_scope Scope>
__host__ __device__ void pipeline_producer_commit(pipeline<thread_scope_thread> &, barrier<Scope> &) {}

template <size_t Alignment> struct aligned_size_t {
    static constexpr size_t align = Alignment;
    size_t value;
    __host__ __device__ explicit constexpr aligned_size_t(size_t bytes) : value(bytes) {}
    __host__ __device__ constexpr operator size_t() const { return value; }
};

enum class async_contract_fulfillment { none, async };
template <class Size, class Wait>
__host__ __device__ async_contract_fulfillment memcpy_async(void *to, const void *from, Size bytes,
                                                            Wait &barrierOrPipeline) {}
template <class Group, class Size, class Wait>
__host__ __device__ async_contract_fulfillment memcpy_async(const Group &group, void *to, const void *from, Size bytes,
                                                            Wait &barrierOrPipeline) {}

} // namespace cuda
