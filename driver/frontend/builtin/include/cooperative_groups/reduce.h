// Reductions over a group.
#pragma once

#include <cudalint/group_operators.h>

#ifdef __CUDACC__
namespace cooperative_groups {

template <class Group, class T, class Operator>
__device__ auto reduce(const Group &group, T &&value, Operator &&combine) -> decltype(combine(value, value)) {
    return details::unknown<decltype(combine(value, value))>();
}
template <class Group, class Target, class T, class Operator>
__device__ void reduce_update_async(const Group &group, Target &&target, T &&value, Operator &&combine) {}
template <class Group, class Target, class T, class Operator>
__device__ void reduce_store_async(const Group &group, Target &&target, T &&value, Operator &&combine) {}

} // namespace cooperative_groups
#endif
