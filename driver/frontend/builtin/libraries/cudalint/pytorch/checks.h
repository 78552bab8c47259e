// PyTorch's checks, errors and warnings. Each failure reaches a function that does not return.
#pragma once

#include "macros.h"
#include <cassert>
#include <exception>
#include <ostream>
#include <string>

namespace c10 {

struct Error : std::exception {
    const char *what() const noexcept override;
    const char *what_without_backtrace() const noexcept;
    const std::string &msg() const;
};
template <class... Parts> std::string str(const Parts &...) {}

namespace detail {
// Here and elsewhere, a template has a body only if an argument of a local type would demand one.
template <class... Parts> [[noreturn]] void torchCheckFail(const Parts &...) { __builtin_trap(); }
template <class... Parts> void torchWarn(const Parts &...) {}

struct Message {
    template <class Part> const Message &operator<<(const Part &) const {}
    const Message &operator<<(std::ostream &(*)(std::ostream &)) const;
};
// `&` binds less tightly than the `<<` that may follow a check.
struct Failure {
    [[noreturn]] void operator&(const Message &) const;
};
} // namespace detail
} // namespace c10

// These are blocks, as projects leave out the semicolon after them.
#define CUDALINT_TORCH_FAIL(...)                                                                                       \
    {                                                                                                                  \
        ::c10::detail::torchCheckFail(__VA_ARGS__);                                                                    \
    }
#define TORCH_CHECK(condition, ...)                                                                                    \
    if (!(condition)) CUDALINT_TORCH_FAIL(__VA_ARGS__)
#define TORCH_CHECK_VALUE(...) TORCH_CHECK(__VA_ARGS__)
#define TORCH_CHECK_TYPE(...) TORCH_CHECK(__VA_ARGS__)
#define TORCH_CHECK_INDEX(...) TORCH_CHECK(__VA_ARGS__)
#define TORCH_CHECK_LINALG(...) TORCH_CHECK(__VA_ARGS__)
#define TORCH_CHECK_NOT_IMPLEMENTED(...) TORCH_CHECK(__VA_ARGS__)
#define TORCH_CHECK_WITH(Error, ...) TORCH_CHECK(__VA_ARGS__)
#define TORCH_CHECK_ARG(condition, position, ...) TORCH_CHECK(condition, __VA_ARGS__)
#define TORCH_INTERNAL_ASSERT(...) TORCH_CHECK(__VA_ARGS__)
#define TORCH_INTERNAL_ASSERT_DEBUG_ONLY(...) TORCH_CHECK(__VA_ARGS__)
#define STD_TORCH_CHECK(...) TORCH_CHECK(__VA_ARGS__)
#ifndef AT_CHECK
#define AT_CHECK(...) TORCH_CHECK(__VA_ARGS__)
#endif

#define CUDALINT_TORCH_REQUIRE(...)                                                                                    \
    do {                                                                                                               \
        TORCH_CHECK(__VA_ARGS__)                                                                                       \
    } while (0)
#define AT_ASSERT(...) CUDALINT_TORCH_REQUIRE(__VA_ARGS__)
#define AT_ASSERTM(...) CUDALINT_TORCH_REQUIRE(__VA_ARGS__)
#define CAFFE_ENFORCE(...) CUDALINT_TORCH_REQUIRE(__VA_ARGS__)
#define THAssert(...) CUDALINT_TORCH_REQUIRE(__VA_ARGS__)
#define THArgCheck(...) CUDALINT_TORCH_REQUIRE(__VA_ARGS__)
#define AT_ERROR(...) ::c10::detail::torchCheckFail(__VA_ARGS__)
#define AT_INDEX_ERROR(...) AT_ERROR(__VA_ARGS__)
#define THError(...) AT_ERROR(__VA_ARGS__)
#define C10_THROW_ERROR(Error, message) AT_ERROR(message)

#define TORCH_WARN(...) ::c10::detail::torchWarn(__VA_ARGS__);
#define TORCH_WARN_ONCE(...) TORCH_WARN(__VA_ARGS__)
#define TORCH_WARN_DEPRECATION(...) TORCH_WARN(__VA_ARGS__)
#define AT_WARN(...) TORCH_WARN(__VA_ARGS__)

#define CUDALINT_TORCH_EXPECT(condition) (condition) ? (void)0 : ::c10::detail::Failure() & ::c10::detail::Message()
#define TORCH_CHECK_EQ(a, b) CUDALINT_TORCH_EXPECT((a) == (b))
#define TORCH_CHECK_NE(a, b) CUDALINT_TORCH_EXPECT((a) != (b))
#define TORCH_CHECK_LT(a, b) CUDALINT_TORCH_EXPECT((a) < (b))
#define TORCH_CHECK_LE(a, b) CUDALINT_TORCH_EXPECT((a) <= (b))
#define TORCH_CHECK_GT(a, b) CUDALINT_TORCH_EXPECT((a) > (b))
#define TORCH_CHECK_GE(a, b) CUDALINT_TORCH_EXPECT((a) >= (b))
#define TORCH_DCHECK_EQ(a, b) TORCH_CHECK_EQ(a, b)
#define TORCH_DCHECK_NE(a, b) TORCH_CHECK_NE(a, b)
#define TORCH_DCHECK_LT(a, b) TORCH_CHECK_LT(a, b)
#define TORCH_DCHECK_LE(a, b) TORCH_CHECK_LE(a, b)
#define TORCH_DCHECK_GT(a, b) TORCH_CHECK_GT(a, b)
#define TORCH_DCHECK_GE(a, b) TORCH_CHECK_GE(a, b)
#ifndef CHECK
#define CHECK(condition) CUDALINT_TORCH_EXPECT(condition)
#endif
#ifndef DCHECK
#define DCHECK(condition) CUDALINT_TORCH_EXPECT(condition)
#endif
// Their names before version 1.13.
#ifndef CHECK_EQ
#define CHECK_EQ(a, b) TORCH_CHECK_EQ(a, b)
#define CHECK_NE(a, b) TORCH_CHECK_NE(a, b)
#define CHECK_LT(a, b) TORCH_CHECK_LT(a, b)
#define CHECK_LE(a, b) TORCH_CHECK_LE(a, b)
#define CHECK_GT(a, b) TORCH_CHECK_GT(a, b)
#define CHECK_GE(a, b) TORCH_CHECK_GE(a, b)
#endif

#ifndef LOG
#define LOG(level) CUDALINT_LOG_##level
#define CUDALINT_LOG_INFO ::c10::detail::Message()
#define CUDALINT_LOG_WARNING CUDALINT_LOG_INFO
#define CUDALINT_LOG_ERROR CUDALINT_LOG_INFO
#define CUDALINT_LOG_FATAL ::c10::detail::Failure() & CUDALINT_LOG_INFO
#define VLOG(level) CUDALINT_LOG_INFO
#endif

// Success is zero in each library.
#define C10_CUDA_CHECK(...)                                                                                            \
    do {                                                                                                               \
        if ((__VA_ARGS__) != 0) CUDALINT_TORCH_FAIL()                                                                  \
    } while (0)
#define C10_CUDA_CHECK_WARN(...)                                                                                       \
    do {                                                                                                               \
        if ((__VA_ARGS__) != 0) ::c10::detail::torchWarn();                                                            \
    } while (0)
#define C10_CUDA_KERNEL_LAUNCH_CHECK() C10_CUDA_CHECK(cudaGetLastError())
#define C10_CUDA_IGNORE_ERROR(...) ((void)(__VA_ARGS__))
#define C10_CUDA_ERROR_HANDLED(...) (__VA_ARGS__)
#define C10_CUDA_DRIVER_CHECK(...) C10_CUDA_CHECK(__VA_ARGS__)
#define AT_CUDA_CHECK(...) C10_CUDA_CHECK(__VA_ARGS__)
#define AT_CUDA_DRIVER_CHECK(...) C10_CUDA_CHECK(__VA_ARGS__)
#define AT_CUDNN_CHECK(call, ...) C10_CUDA_CHECK(call)
#define TORCH_CUDABLAS_CHECK(...) C10_CUDA_CHECK(__VA_ARGS__)
#define TORCH_CUDASPARSE_CHECK(...) C10_CUDA_CHECK(__VA_ARGS__)
#define TORCH_CUSOLVER_CHECK(...) C10_CUDA_CHECK(__VA_ARGS__)
#define STD_CUDA_CHECK(...) C10_CUDA_CHECK(__VA_ARGS__)
#define STD_CUDA_KERNEL_LAUNCH_CHECK() C10_CUDA_KERNEL_LAUNCH_CHECK()
#define TORCH_ERROR_CODE_CHECK(...) TORCH_CHECK((__VA_ARGS__) == 0)
#ifndef THCudaCheck
#define THCudaCheck(...) C10_CUDA_CHECK(__VA_ARGS__)
#endif
#define THCublasCheck(...) C10_CUDA_CHECK(__VA_ARGS__)

#define CUDA_KERNEL_ASSERT(...)                                                                                        \
    if (!(__VA_ARGS__)) {                                                                                              \
        __builtin_trap();                                                                                              \
    }
#define CUDA_KERNEL_ASSERT_MSG(condition, message) CUDA_KERNEL_ASSERT(condition)
