// The functions that make a tensor. `at` and `torch` each have their own.
#pragma once

#include "tensor.h"
#include <functional>

#define CUDALINT_LIKE(name, ...)                                                                                       \
    Tensor name(const Tensor &self, ##__VA_ARGS__, TensorOptions options = {}, optional<MemoryFormat> format = nullopt)
#define CUDALINT_FACTORIES                                                                                             \
    Tensor empty(IntArrayRef size, TensorOptions options = {}, optional<MemoryFormat> format = nullopt);               \
    Tensor empty_strided(IntArrayRef size, IntArrayRef stride, TensorOptions options = {});                            \
    Tensor zeros(IntArrayRef size, TensorOptions options = {});                                                        \
    Tensor ones(IntArrayRef size, TensorOptions options = {});                                                         \
    Tensor full(IntArrayRef size, const Scalar &value, TensorOptions options = {});                                    \
    Tensor rand(IntArrayRef size, TensorOptions options = {});                                                         \
    Tensor randn(IntArrayRef size, TensorOptions options = {});                                                        \
    Tensor randint(int64_t high, IntArrayRef size, TensorOptions options = kLong);                                     \
    Tensor randint(int64_t low, int64_t high, IntArrayRef size, TensorOptions options = kLong);                        \
    Tensor randperm(int64_t count, TensorOptions options = kLong);                                                     \
    Tensor arange(const Scalar &end, TensorOptions options = {});                                                      \
    Tensor arange(const Scalar &start, const Scalar &end, TensorOptions options = {});                                 \
    Tensor arange(const Scalar &start, const Scalar &end, const Scalar &step, TensorOptions options = {});             \
    Tensor linspace(const Scalar &start, const Scalar &end, int64_t steps, TensorOptions options = {});                \
    Tensor eye(int64_t rows, TensorOptions options = {});                                                              \
    Tensor eye(int64_t rows, int64_t columns, TensorOptions options = {});                                             \
    Tensor scalar_tensor(const Scalar &value, TensorOptions options = {});                                             \
    Tensor sparse_coo_tensor(const Tensor &indices, const Tensor &values, IntArrayRef size,                            \
                             TensorOptions options = {});                                                              \
    Tensor from_blob(void *data, IntArrayRef sizes, const TensorOptions &options = {});                                \
    Tensor from_blob(void *data, IntArrayRef sizes, IntArrayRef strides, const TensorOptions &options = {});           \
    Tensor from_blob(void *data, IntArrayRef sizes, const Deleter &deleter, const TensorOptions &options = {});        \
    Tensor from_blob(void *data, IntArrayRef sizes, IntArrayRef strides, const Deleter &deleter,                       \
                     const TensorOptions &options = {});                                                               \
    CUDALINT_LIKE(empty_like);                                                                                         \
    CUDALINT_LIKE(zeros_like);                                                                                         \
    CUDALINT_LIKE(ones_like);                                                                                          \
    CUDALINT_LIKE(rand_like);                                                                                          \
    CUDALINT_LIKE(randn_like);                                                                                         \
    CUDALINT_LIKE(randint_like, int64_t high);                                                                         \
    CUDALINT_LIKE(randint_like, int64_t low, int64_t high);                                                            \
    CUDALINT_LIKE(full_like, const Scalar &value)

namespace at {
using Deleter = std::function<void(void *)>;
CUDALINT_FACTORIES;
template <class Values> Tensor tensor(const Values &values, const TensorOptions &options = {});
template <class T> Tensor tensor(std::initializer_list<T> values, const TensorOptions &options = {});
} // namespace at

namespace torch {
CUDALINT_FACTORIES;
namespace detail {
struct TensorDataContainer {
    TensorDataContainer();
    template <class Values> TensorDataContainer(const Values &);
    TensorDataContainer(std::initializer_list<TensorDataContainer>);
};
} // namespace detail
Tensor tensor(detail::TensorDataContainer values, const TensorOptions &options = {});
} // namespace torch

#undef CUDALINT_LIKE
#undef CUDALINT_FACTORIES
