// Functions with a gradient of their own, and the switches that change how operations run.
#pragma once

#include "tensor.h"
#include <unordered_map>

namespace c10 {

class IValue {
    void *__state[2];

public:
    IValue();
    template <class T> IValue(const T &);
    ~IValue();
    template <class T> T to() const;
    template <class T> optional<T> toOptional() const;
    bool toBool() const, isNone() const, isTensor() const, isInt() const, isDouble() const, isBool() const;
    int64_t toInt() const;
    double toDouble() const;
    Scalar toScalar() const;
    ScalarType toScalarType() const;
    Device toDevice() const;
    const std::string &toStringRef() const;
    at::Tensor toTensor() const;
    List<int64_t> toIntList() const;
    std::vector<int64_t> toIntVector() const;
    std::vector<double> toDoubleVector() const;
    std::vector<at::Tensor> toTensorVector() const;
};

struct GradMode {
    static bool is_enabled();
    static void set_enabled(bool isOn);
};
#define CUDALINT_SCOPED(Guard, ...)                                                                                    \
    struct Guard {                                                                                                     \
        Guard(__VA_ARGS__);                                                                                            \
        ~Guard();                                                                                                      \
    }
CUDALINT_SCOPED(AutoGradMode, bool isOn);
CUDALINT_SCOPED(NoGradGuard);
CUDALINT_SCOPED(InferenceMode, bool isOn = true);
namespace impl {
CUDALINT_SCOPED(ExcludeDispatchKeyGuard, DispatchKey key);
}

} // namespace c10

namespace at {

CUDALINT_SCOPED(AutoDispatchBelowAutograd);
CUDALINT_SCOPED(AutoDispatchBelowADInplaceOrView);
CUDALINT_SCOPED(AutoNonVariableTypeMode, bool isOn = true);
#undef CUDALINT_SCOPED

struct Context {
    bool deterministicAlgorithms() const, allowTF32CuBLAS() const, allowTF32CuDNN() const, benchmarkCuDNN() const;
    void alertNotDeterministic(string_view caller), lazyInitCUDA(), lazyInitDevice(DeviceType type);
};
Context &globalContext();
bool hasCUDA();

namespace autocast {
template <class T> T cached_cast(ScalarType to, T value, DeviceType device = kCUDA);
bool is_enabled();
ScalarType get_autocast_gpu_dtype(), get_autocast_dtype(DeviceType device);
} // namespace autocast

} // namespace at

namespace torch::autograd {

using Variable = at::Tensor;
using variable_list = std::vector<Variable>;
using tensor_list = variable_list;
Variable make_variable(Tensor data, bool requires_grad = false);

struct AutogradContext {
    std::unordered_map<std::string, IValue> saved_data;
    void save_for_backward(variable_list), mark_dirty(const variable_list &),
        mark_non_differentiable(const variable_list &), set_materialize_grads(bool isOn);
    variable_list get_saved_variables() const;
    bool needs_input_grad(size_t position) const;
};

template <class Derived> struct Function {
    template <class Self = Derived, class... A>
    static auto apply(A &&...inputs) -> decltype(Self::forward(nullptr, static_cast<A &&>(inputs)...));
};

} // namespace torch::autograd
