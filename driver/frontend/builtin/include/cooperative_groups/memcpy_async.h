// Copies that a group makes together.
#pragma once

#include <cooperative_groups.h>

#ifdef __CUDACC__
namespace cooperative_groups {

template <class Group, class T, class Size>
__device__ void memcpy_async(const Group &group, T *dst, const T *src, const Size &bytes) {}
template <class Group, class T, class DstSize, class SrcSize>
__device__ void memcpy_async(const Group &group, T *dst, const DstSize &dstElements, const T *src,
                             const SrcSize &srcElements) {}

template <class Group> __device__ void wait(const Group &group) { group.sync(); }
template <unsigned Stages, class Group> __device__ void wait_prior(const Group &group) { group.sync(); }

} // namespace cooperative_groups
#endif
