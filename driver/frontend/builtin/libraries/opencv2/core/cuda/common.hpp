// The error check and the grid arithmetic that OpenCV's kernels are launched with.
#pragma once

#include <cuda_runtime.h>
#include <opencv2/core/cuda.hpp>

#ifndef CV_PI_F
#define CV_PI_F 3.14159265f
#endif
#ifndef cudaSafeCall
#define cudaSafeCall(call) cv::cuda::checkCudaError(call, __FILE__, __LINE__, CV_Func)
#endif

namespace cv {
namespace cuda {

inline void checkCudaError(cudaError_t status, const char *file, int line, const char *function) {
    if (status != cudaSuccess) error(Error::GpuApiCallError, cudaGetErrorString(status), function, file, line);
}

inline bool isAligned(size_t bytes, size_t alignment) { return bytes % alignment == 0; }
template <class T> bool isAligned(const T *pointer, size_t alignment) { return isAligned(size_t(pointer), alignment); }

namespace device {
__host__ __device__ inline int divUp(int count, int divisor) { return (count + divisor - 1) / divisor; }
} // namespace device

} // namespace cuda
} // namespace cv
