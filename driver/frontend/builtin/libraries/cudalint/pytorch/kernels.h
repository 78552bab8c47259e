// PyTorch's helpers for kernels and their launches.
#pragma once

#include "tensor.h"

#ifndef CUDA_KERNEL_LOOP
#define CUDA_KERNEL_LOOP(i, count) CUDA_KERNEL_LOOP_TYPE(i, count, int)
#endif
// The position is counted in 64 bits, whatever the type that the body sees.
#define CUDA_KERNEL_LOOP_TYPE(i, count, Index)                                                                         \
    for (int64_t __position = int64_t(blockIdx.x) * blockDim.x + threadIdx.x; __position < (count);                    \
         __position += blockDim.x * gridDim.x)                                                                         \
        if (Index i = __position; true)

namespace at {

template <class T> C10_HOST_DEVICE T ceil_div(T dividend, T divisor);
template <class T> C10_HOST_DEVICE T round_up(T value, T multiple);
template <class T> C10_HOST_DEVICE bool _isnan(T);
template <class T> struct numeric_limits {
    C10_HOST_DEVICE static T lowest(), max(), lower_bound(), upper_bound();
};

namespace cuda {
template <class T> C10_HOST_DEVICE T ATenCeilDiv(T dividend, T divisor);
namespace detail {
constexpr int CUDA_NUM_THREADS = 1024;
int GET_BLOCKS(int64_t count, int64_t threads = CUDA_NUM_THREADS);
bool canUse32BitIndexMath(const TensorBase &, int64_t limit = INT32_MAX);

template <class T, class Index> struct TensorInfo {
    T *data;
    Index sizes[25], strides[25];
    int dims;
    void reduceDim(int dim);
    int collapseDims(int except = -1);
    C10_HOST_DEVICE bool isContiguous() const;
};
template <class T, class Index> TensorInfo<T, Index> getTensorInfo(const TensorBase &);
template <class T, class Index, int rank> struct IndexToOffset {
    C10_HOST_DEVICE static Index get(Index position, const TensorInfo<T, Index> &);
};
} // namespace detail
} // namespace cuda

namespace native {
using cuda::detail::canUse32BitIndexMath;
template <class T, class Index> __device__ void fastAtomicAdd(T *base, Index index, Index count, T value, bool isFast);
template <class T, class Index> __device__ void fastSpecializedAtomicAdd(T *base, Index index, Index count, T value);
} // namespace native

} // namespace at

// Here and below, a pack lets a project's own template of the same name go first.
template <class T, class... None> C10_HOST_DEVICE T THCCeilDiv(T dividend, T divisor, None...);

#ifdef __CUDACC__
// These are templates, so that a project's own function of the same name goes first.
#define CUDALINT_UPDATE(Result, name) template <class T> __device__ Result name(T *address, std::decay_t<T> value)
CUDALINT_UPDATE(T, gpuAtomicAdd);
CUDALINT_UPDATE(T, gpuAtomicMul);
CUDALINT_UPDATE(T, gpuAtomicMin);
CUDALINT_UPDATE(T, gpuAtomicMax);
CUDALINT_UPDATE(void, gpuAtomicAddNoReturn);
#undef CUDALINT_UPDATE
#define CUDALINT_ADD(Result, T) template <class = void> __device__ Result atomicAdd(T *address, T value)
CUDALINT_ADD(c10::Half, c10::Half);
CUDALINT_ADD(c10::BFloat16, c10::BFloat16);
CUDALINT_ADD(void, c10::complex<float>);
CUDALINT_ADD(void, c10::complex<double>);
CUDALINT_ADD(void, bool);
CUDALINT_ADD(void, uint8_t);
CUDALINT_ADD(void, int8_t);
CUDALINT_ADD(void, int16_t);
CUDALINT_ADD(void, int64_t);
#undef CUDALINT_ADD
template <class = void> __device__ c10::Half __ldg(const c10::Half *);
template <class = void> __device__ c10::BFloat16 __ldg(const c10::BFloat16 *);

// After the value and the lane come the width and the mask.
template <class T, class... Rest> __device__ T WARP_SHFL(T value, Rest...);
template <class T, class... Rest> __device__ T WARP_SHFL_UP(T value, Rest...);
template <class T, class... Rest> __device__ T WARP_SHFL_DOWN(T value, Rest...);
template <class T, class... Rest> __device__ T WARP_SHFL_XOR(T value, Rest...);
template <class... Mask> __device__ unsigned WARP_BALLOT(int predicate, Mask...);
template <class T, class... None> __device__ T doLdg(const T *address, None...);
#endif

namespace c10::cuda::compat {
#define CUDALINT_UNARY(name) template <class T> C10_HOST_DEVICE T name(T)
#define CUDALINT_BINARY(name)                                                                                          \
    C10_HOST_DEVICE float name(float, float);                                                                          \
    C10_HOST_DEVICE double name(double, double)
CUDALINT_UNARY(abs);
CUDALINT_UNARY(ceil);
CUDALINT_UNARY(exp);
CUDALINT_UNARY(floor);
CUDALINT_UNARY(log);
CUDALINT_UNARY(log1p);
CUDALINT_UNARY(rsqrt);
CUDALINT_UNARY(sqrt);
CUDALINT_UNARY(tanh);
CUDALINT_BINARY(copysign);
CUDALINT_BINARY(max);
CUDALINT_BINARY(min);
CUDALINT_BINARY(pow);
#undef CUDALINT_UNARY
#undef CUDALINT_BINARY
} // namespace c10::cuda::compat
