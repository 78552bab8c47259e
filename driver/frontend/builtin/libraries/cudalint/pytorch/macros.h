// PyTorch's version, its macros for attributes, and how its namespaces see each other.
#pragma once

#include <cuda_runtime.h>

#define TORCH_VERSION_MAJOR 2
#define TORCH_VERSION_MINOR 9
#define TORCH_VERSION_PATCH 0
#define TORCH_VERSION "2.9.0"

#define C10_API
#define C10_CUDA_API
#define C10_EXPORT
#define C10_IMPORT
#define C10_HIDDEN
#define TORCH_API
#define TORCH_CUDA_CPP_API
#define TORCH_CUDA_CU_API
#define TORCH_PYTHON_API

#define C10_HOST __host__
#define C10_DEVICE __device__
#define C10_HOST_DEVICE __host__ __device__
#define C10_ALWAYS_INLINE inline
#define C10_NOINLINE
#define C10_NODISCARD
#define C10_UNUSED __attribute__((unused))
#define C10_RESTRICT __restrict__
#define C10_LIKELY(condition) (!!(condition))
#define C10_UNLIKELY(condition) (!!(condition))
#define C10_DIAGNOSTIC_PUSH_AND_IGNORED_IF_DEFINED(warning)
#define C10_DIAGNOSTIC_POP()
#define C10_CLANG_DIAGNOSTIC_PUSH()
#define C10_CLANG_DIAGNOSTIC_IGNORE(warning)
#define C10_CLANG_DIAGNOSTIC_POP()

#define C10_WARP_SIZE 32
#define C10_MAX_THREADS_PER_BLOCK(threads) ((threads) > 1024 ? 256 : (threads))
#define C10_LAUNCH_BOUNDS_0 __launch_bounds__(256, 4)
#define C10_LAUNCH_BOUNDS_1(threads) __launch_bounds__(C10_MAX_THREADS_PER_BLOCK(threads))
#define C10_LAUNCH_BOUNDS_2(threads, blocks) __launch_bounds__(C10_MAX_THREADS_PER_BLOCK(threads), blocks)
#define C10_COMPILE_TIME_MAX_GPUS 16

#define CUDALINT_TORCH_QUOTE(...) #__VA_ARGS__
#define CUDALINT_TORCH_JOIN(left, right) left##right
#define C10_STRINGIZE(text) CUDALINT_TORCH_QUOTE(text)
#define C10_CONCATENATE(left, right) CUDALINT_TORCH_JOIN(left, right)
#define C10_ANONYMOUS_VARIABLE(stem) C10_CONCATENATE(stem, __COUNTER__)
#define C10_DISABLE_COPY_AND_ASSIGN(Class)                                                                             \
    Class &operator=(const Class &) = delete;                                                                          \
    Class(const Class &) = delete

namespace c10::cuda {}
namespace at {
using namespace c10;
namespace cuda {
using namespace c10::cuda;
}
} // namespace at
namespace caffe2 {
using namespace c10;
}
namespace torch {
using namespace at;
}
