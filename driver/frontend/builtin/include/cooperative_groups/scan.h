// Prefix scans over a group.
#pragma once

#include <cudalint/group_operators.h>

#ifdef __CUDACC__
namespace cooperative_groups {

#define CUDALINT_SCAN(name)                                                                                            \
    template <class Group, class T, class Operator = plus<details::value_of<T>>>                                       \
    __device__ details::value_of<T> name(const Group &group, T &&value, Operator &&combine = {}) {                     \
        return details::unknown<details::value_of<T>>();                                                               \
    }                                                                                                                  \
    template <class Group, class Target, class T, class Operator = plus<details::value_of<T>>>                         \
    __device__ details::value_of<T> name##_update(const Group &group, Target &&target, T &&value,                      \
                                                  Operator &&combine = {}) {                                           \
        return details::unknown<details::value_of<T>>();                                                               \
    }
CUDALINT_SCAN(inclusive_scan)
CUDALINT_SCAN(exclusive_scan)
#undef CUDALINT_SCAN

} // namespace cooperative_groups
#endif
