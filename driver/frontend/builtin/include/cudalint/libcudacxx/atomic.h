// libcu++'s atomic objects and fences.
#pragma once

#include <cudalint/libcudacxx/limits.h>
#include <cudalint/libcudacxx/utility.h>

namespace cuda {
namespace std {

enum thread_scope { thread_scope_system, thread_scope_device, thread_scope_block, thread_scope_thread = 10 };
enum memory_order {
    memory_order_relaxed,
    memory_order_consume,
    memory_order_acquire,
    memory_order_release,
    memory_order_acq_rel,
    memory_order_seq_cst,
#if __cplusplus >= 202002L
    relaxed = 0,
    consume,
    acquire,
    release,
    acq_rel,
    seq_cst
#endif
};

#define CUDALINT_UPDATE(name, op, qualifier)                                                                           \
    __host__ __device__ T name(__operand, memory_order = memory_order_seq_cst) qualifier {}                            \
    __host__ __device__ T operator op(__operand) qualifier {}
#define CUDALINT_ATOMIC_OPERATIONS(qualifier)                                                                          \
    typedef T value_type;                                                                                              \
    typedef conditional_t<is_pointer<T>::value, ptrdiff_t, T> __operand;                                               \
    static constexpr bool is_always_lock_free = sizeof(T) <= 8;                                                        \
    __host__ __device__ bool is_lock_free() const volatile {}                                                          \
    __host__ __device__ T load(memory_order = memory_order_seq_cst) const volatile {}                                  \
    __host__ __device__ operator T() const volatile {}                                                                 \
    __host__ __device__ void store(T, memory_order = memory_order_seq_cst) qualifier {}                                \
    __host__ __device__ T exchange(T, memory_order = memory_order_seq_cst) qualifier {}                                \
    template <class... Orders>                                                                                         \
    __host__ __device__ bool compare_exchange_weak(T &expected, T desired, Orders...) qualifier {}                     \
    template <class... Orders>                                                                                         \
    __host__ __device__ bool compare_exchange_strong(T &expected, T desired, Orders...) qualifier {}                   \
    __host__ __device__ T fetch_min(T, memory_order = memory_order_seq_cst) qualifier {}                               \
    __host__ __device__ T fetch_max(T, memory_order = memory_order_seq_cst) qualifier {}                               \
    CUDALINT_UPDATE(fetch_add, +=, qualifier);                                                                         \
    CUDALINT_UPDATE(fetch_sub, -=, qualifier);                                                                         \
    CUDALINT_UPDATE(fetch_and, &=, qualifier);                                                                         \
    CUDALINT_UPDATE(fetch_or, |=, qualifier);                                                                          \
    CUDALINT_UPDATE(fetch_xor, ^=, qualifier);                                                                         \
    __host__ __device__ T operator++() qualifier {}                                                                    \
    __host__ __device__ T operator--() qualifier {}                                                                    \
    __host__ __device__ T operator++(int) qualifier {}                                                                 \
    __host__ __device__ T operator--(int) qualifier {}                                                                 \
    __host__ __device__ void wait(T old, memory_order = memory_order_seq_cst) const volatile {}                        \
    __host__ __device__ void notify_one() qualifier {}                                                                 \
    __host__ __device__ void notify_all() qualifier {}

template <class T> struct __atomic_value {
    CUDALINT_ATOMIC_OPERATIONS(volatile);
    T __value;
};
template <class T> struct __atomic_place {
    CUDALINT_ATOMIC_OPERATIONS(const);
    T *__address;
};
#undef CUDALINT_UPDATE
#undef CUDALINT_ATOMIC_OPERATIONS

#define CUDALINT_ATOMIC_TYPES(...)                                                                                     \
    template <__VA_ARGS__> struct atomic : ::cuda::std::__atomic_value<T> {                                            \
        atomic() = default;                                                                                            \
        __host__ __device__ constexpr atomic(T value) : ::cuda::std::__atomic_value<T>{value} {}                       \
        __host__ __device__ T operator=(T) {}                                                                          \
        __host__ __device__ T operator=(T) volatile {}                                                                 \
    };                                                                                                                 \
    template <__VA_ARGS__> struct atomic_ref : ::cuda::std::__atomic_place<T> {                                        \
        static constexpr size_t required_alignment = sizeof(T);                                                        \
        __host__ __device__ explicit atomic_ref(T &object) {}                                                          \
        __host__ __device__ T operator=(T) const {}                                                                    \
    }
CUDALINT_ATOMIC_TYPES(class T);
typedef atomic<bool> atomic_bool;
typedef atomic<int> atomic_int;
typedef atomic<unsigned> atomic_uint;
typedef atomic<size_t> atomic_size_t;

struct atomic_flag {
    int __value;
    atomic_flag() = default;
    __host__ __device__ constexpr atomic_flag(bool value) : __value(value) {}
    __host__ __device__ bool test(memory_order = memory_order_seq_cst) const volatile;
    __host__ __device__ bool test_and_set(memory_order = memory_order_seq_cst) volatile;
    __host__ __device__ void clear(memory_order = memory_order_seq_cst) volatile;
};

__host__ __device__ void atomic_thread_fence(memory_order), atomic_signal_fence(memory_order);

} // namespace std

using std::memory_order, std::memory_order_relaxed, std::memory_order_consume, std::memory_order_acquire;
using std::memory_order_release, std::memory_order_acq_rel, std::memory_order_seq_cst;
using std::thread_scope, std::thread_scope_system, std::thread_scope_device, std::thread_scope_block;
using std::thread_scope_thread, std::atomic_signal_fence;
CUDALINT_ATOMIC_TYPES(class T, thread_scope Scope = thread_scope_system);
#undef CUDALINT_ATOMIC_TYPES

__host__ __device__ void atomic_thread_fence(memory_order, thread_scope = thread_scope_system);

} // namespace cuda
