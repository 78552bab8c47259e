// Conversions between OpenCV's streams and the runtime's.
#pragma once

#include <cuda_runtime.h>
#include <opencv2/core/cuda.hpp>

namespace cv {
namespace cuda {

struct StreamAccessor {
    static cudaStream_t getStream(const Stream &stream);
    static Stream wrapStream(cudaStream_t stream);
};

} // namespace cuda
} // namespace cv
