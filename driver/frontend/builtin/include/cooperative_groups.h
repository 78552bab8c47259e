// Groups of threads: blocks, tiles, coalesced threads, clusters and grids.
#pragma once

#define _COOPERATIVE_GROUPS_H_

#include <cuda_runtime_api.h>
#include <stdint.h>
#ifdef __cplusplus
#include <type_traits>
#endif

#ifdef __CUDACC__
namespace cooperative_groups {

namespace details {
// A template that is only declared cannot be used with a local type or a lambda, so those here return this.
__device__ void *unknown_address();
template <class T> __device__ T unknown() { return *static_cast<T *>(unknown_address()); }
template <class T> using value_of = typename std::decay<T>::type;
} // namespace details

class thread_group {
public:
    __device__ void sync() const;
    __device__ unsigned long long size() const, num_threads() const, thread_rank() const;
    __device__ unsigned get_type() const;

protected:
    thread_group() = default;

private:
    unsigned long long state[2];
};

class thread_block : public thread_group {
public:
    struct arrival_token {};
    static __device__ void sync();
    static __device__ unsigned size(), num_threads(), thread_rank();
    static __device__ dim3 group_index(), thread_index(), group_dim(), dim_threads();
    __device__ arrival_token barrier_arrive() const;
    __device__ void barrier_wait(arrival_token &&) const;
};

class grid_group : public thread_group {
public:
    typedef unsigned arrival_token;
    __device__ bool is_valid() const;
    __device__ void sync() const;
    static __device__ unsigned long long size(), num_threads(), thread_rank();
    static __device__ unsigned long long num_blocks(), block_rank(), num_clusters(), cluster_rank();
    static __device__ dim3 group_dim(), dim_threads(), dim_blocks(), dim_clusters();
    static __device__ dim3 thread_index(), block_index(), cluster_index();
    __device__ arrival_token barrier_arrive() const;
    __device__ void barrier_wait(arrival_token &&) const;
};

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 900
#define _CG_HAS_CLUSTER_GROUP
class cluster_group : public thread_group {
public:
    struct arrival_token {};
    static __device__ void sync();
    static __device__ unsigned size(), num_threads(), thread_rank(), num_blocks(), block_rank();
    static __device__ dim3 dim_threads(), dim_blocks(), thread_index(), block_index();
    static __device__ arrival_token barrier_arrive();
    static __device__ void barrier_wait(), barrier_wait(arrival_token &&);
    static __device__ unsigned query_shared_rank(const void *address);
    template <class T> static __device__ T *map_shared_rank(T *address, int rank) { return details::unknown<T *>(); }
};
__device__ cluster_group this_cluster();
#endif

#define CUDALINT_SHUFFLE(name, Lane)                                                                                   \
    template <class T> __device__ details::value_of<T> name(T &&value, Lane lane) const {                              \
        return details::unknown<details::value_of<T>>();                                                               \
    }
#define CUDALINT_WARP_OPERATIONS                                                                                       \
    CUDALINT_SHUFFLE(shfl, int)                                                                                        \
    CUDALINT_SHUFFLE(shfl_up, unsigned)                                                                                \
    CUDALINT_SHUFFLE(shfl_down, unsigned)                                                                              \
    __device__ int any(int predicate) const, all(int predicate) const;                                                 \
    __device__ unsigned ballot(int predicate) const;                                                                   \
    template <class T> __device__ unsigned match_any(T value) const;                                                   \
    template <class T> __device__ unsigned match_all(T value, int &allEqual) const

class coalesced_group : public thread_group {
public:
    __device__ void sync() const;
    __device__ unsigned size() const, num_threads() const, thread_rank() const;
    __device__ unsigned meta_group_size() const, meta_group_rank() const;
    CUDALINT_WARP_OPERATIONS;
};

template <unsigned Size, class Parent = void> class thread_block_tile : public thread_group {
public:
    template <class OtherParent> __device__ thread_block_tile(const thread_block_tile<Size, OtherParent> &);
    __device__ void sync() const;
    static constexpr __device__ unsigned size() { return Size; }
    static constexpr __device__ unsigned num_threads() { return Size; }
    static __device__ unsigned thread_rank();
    __device__ unsigned meta_group_size() const, meta_group_rank() const;
    CUDALINT_SHUFFLE(shfl_xor, unsigned)
    CUDALINT_WARP_OPERATIONS;
};

#undef CUDALINT_SHUFFLE
#undef CUDALINT_WARP_OPERATIONS

template <unsigned MaxBlockSize = 1024> struct block_tile_memory {
    unsigned long long scratch[MaxBlockSize / 32];
};

__device__ thread_block_tile<1> this_thread();
__device__ coalesced_group coalesced_threads();
__device__ thread_block this_thread_block();
template <unsigned MaxBlockSize> __device__ thread_block this_thread_block(block_tile_memory<MaxBlockSize> &scratch);
__device__ grid_group this_grid();

template <unsigned Size, class Parent> __device__ thread_block_tile<Size, Parent> tiled_partition(const Parent &parent);
__device__ thread_group tiled_partition(const thread_group &parent, unsigned size);
__device__ thread_group tiled_partition(const thread_block &parent, unsigned size);
__device__ coalesced_group tiled_partition(const coalesced_group &parent, unsigned size);
template <class Group> __device__ coalesced_group binary_partition(const Group &parent, bool side);
template <class Group, class Label> __device__ coalesced_group labeled_partition(const Group &parent, Label label) {
    return details::unknown<coalesced_group>();
}

template <class Group> __device__ void sync(const Group &group) { group.sync(); }
template <class Group> __device__ auto thread_rank(const Group &group) -> decltype(group.thread_rank()) {
    return group.thread_rank();
}
template <class Group> __device__ auto group_size(const Group &group) -> decltype(group.size()) { return group.size(); }

template <class Group, class Function, class... Args>
__device__ void invoke_one(const Group &group, Function &&function, Args &&...args) {
    if (group.thread_rank() == 0) function(static_cast<Args &&>(args)...);
}
template <class Group, class Function, class... Args>
__device__ auto invoke_one_broadcast(const Group &group, Function &&function, Args &&...args)
    -> details::value_of<decltype(function(static_cast<Args &&>(args)...))> {
    if (group.thread_rank() == 0) return function(static_cast<Args &&>(args)...);
    return details::unknown<details::value_of<decltype(function(static_cast<Args &&>(args)...))>>();
}

} // namespace cooperative_groups
#endif
