// The interface that stays the same between versions of PyTorch.
#pragma once

#include "bindings.h"
#include "dispatch.h"

#define STABLE_TORCH_LIBRARY(name, variable) TORCH_LIBRARY(name, variable)
#define STABLE_TORCH_LIBRARY_FRAGMENT(name, variable) TORCH_LIBRARY(name, variable)
#define STABLE_TORCH_LIBRARY_IMPL(name, key, variable) TORCH_LIBRARY(name, variable)
#define TORCH_BOX(...) (__VA_ARGS__)
#define THO_DISPATCH_SWITCH(...) AT_DISPATCH_SWITCH(__VA_ARGS__)
#define THO_DISPATCH_CASE(...) AT_DISPATCH_CASE(__VA_ARGS__)
#define AOTI_TORCH_SUCCESS 0

using AOTITorchError = int32_t;
using AtenTensorHandle = struct AtenTensorOpaque *;
using StableIValue = uint64_t;
extern "C" {
AOTITorchError aoti_torch_get_current_cuda_stream(int32_t device, void **stream);
AOTITorchError torch_get_current_cuda_blas_handle(void **handle);
}

namespace torch::headeronly {
using at::DefaultPtrTraits, at::RestrictPtrTraits;
using c10::BFloat16, c10::complex, c10::Float8_e4m3fn, c10::Float8_e4m3fnuz, c10::Float8_e5m2, c10::Float8_e5m2fnuz,
    c10::Float8_e8m0fnu, c10::Half;
using c10::CppTypeToScalarType, c10::DeviceType, c10::kCPU, c10::kCUDA, c10::Layout, c10::MemoryFormat, c10::ScalarType,
    c10::toString;
template <class T> using HeaderOnlyArrayRef = c10::ArrayRef<T>;
using IntHeaderOnlyArrayRef = c10::IntArrayRef;
template <class T, size_t N, template <class> class PtrTraits = DefaultPtrTraits, class index_t = int64_t>
using HeaderOnlyTensorAccessor = at::TensorAccessor<T, N, PtrTraits, index_t>;
template <class T, size_t N, template <class> class PtrTraits = DefaultPtrTraits, class index_t = int64_t>
using HeaderOnlyGenericPackedTensorAccessor = at::GenericPackedTensorAccessor<T, N, PtrTraits, index_t>;
namespace impl {
using c10::impl::ScalarTypeToCPPType, c10::impl::ScalarTypeToCPPTypeT;
}
} // namespace torch::headeronly

namespace torch::stable {

using c10::DeviceType, c10::ScalarType;
using DeviceIndex = int32_t;

namespace accelerator {
using stable::DeviceIndex;
struct DeviceGuard {
    explicit DeviceGuard(DeviceIndex device);
    ~DeviceGuard();
    void set_index(DeviceIndex device);
};
struct Stream {
    int64_t id() const;
    void *nativeHandle() const;
};
Stream getCurrentStream(DeviceIndex device);
DeviceIndex getCurrentDeviceIndex();
} // namespace accelerator

class Device {
    DeviceType __type;
    DeviceIndex __index;

public:
    Device(DeviceType type, DeviceIndex index = -1);
    Device(const std::string &name);
    DeviceType type() const;
    DeviceIndex index() const;
    bool has_index() const, is_cuda() const,
        is_cpu() const, operator==(const Device &) const, operator!=(const Device &) const;
};

class Tensor {
    std::shared_ptr<AtenTensorOpaque> __handle;

public:
    Tensor();
    explicit Tensor(AtenTensorHandle handle);
    AtenTensorHandle get() const;
    int64_t size(int64_t dim) const, stride(int64_t dim) const, dim() const, numel() const, storage_offset() const;
    IntArrayRef sizes() const, strides() const;
    size_t element_size() const;
    ScalarType scalar_type() const;
    Layout layout() const;
    Device device() const;
    DeviceIndex get_device_index() const;
    int8_t get_device() const;
    bool defined() const, is_contiguous() const, is_cuda() const, is_cpu() const;
    void *data_ptr() const, *mutable_data_ptr() const;
    const void *const_data_ptr() const;
    template <class T> T *mutable_data_ptr() const;
    template <class T> const T *const_data_ptr() const;
};

#define CUDALINT_OPTIONS                                                                                               \
    optional<ScalarType> dtype = nullopt, optional<Layout> layout = nullopt, optional<Device> device = nullopt,        \
                         optional<bool> pin_memory = nullopt
Tensor empty(IntArrayRef size, CUDALINT_OPTIONS, optional<MemoryFormat> format = nullopt);
Tensor full(IntArrayRef size, double value, CUDALINT_OPTIONS);
Tensor new_empty(const Tensor &self, IntArrayRef size, CUDALINT_OPTIONS);
Tensor new_zeros(const Tensor &self, IntArrayRef size, CUDALINT_OPTIONS);
Tensor to(const Tensor &self, CUDALINT_OPTIONS, bool non_blocking = false, bool copy = false,
          optional<MemoryFormat> format = nullopt);
#undef CUDALINT_OPTIONS
Tensor to(const Tensor &self, Device device, bool non_blocking = false, bool copy = false);
Tensor from_blob(void *data, IntArrayRef sizes, IntArrayRef strides, Device device, ScalarType dtype,
                 int64_t offset = 0, Layout layout = kStrided);
Tensor empty_like(const Tensor &self), clone(const Tensor &self), zero_(Tensor &self),
    fill_(const Tensor &self, double value);
Tensor copy_(Tensor &self, const Tensor &source, optional<bool> non_blocking = nullopt);
Tensor contiguous(const Tensor &self, MemoryFormat format = MemoryFormat::Contiguous);
Tensor view(const Tensor &self, IntArrayRef size), reshape(const Tensor &self, IntArrayRef shape);
Tensor flatten(const Tensor &self, int64_t first = 0, int64_t last = -1);
Tensor squeeze(const Tensor &self, int64_t dim), unsqueeze(const Tensor &self, int64_t dim);
Tensor transpose(const Tensor &self, int64_t dim0, int64_t dim1),
    select(const Tensor &self, int64_t dim, int64_t index);
Tensor narrow(Tensor &self, int64_t dim, int64_t start, int64_t length);
Tensor pad(const Tensor &self, IntArrayRef pad, const std::string &mode = "constant", double value = 0);
Tensor matmul(const Tensor &self, const Tensor &other),
    subtract(const Tensor &self, const Tensor &other, double alpha = 1);
Tensor amax(const Tensor &self, IntArrayRef dims, bool keepdim = false);
Tensor sum(const Tensor &self, optional<IntArrayRef> dims = nullopt, bool keepdim = false,
           optional<ScalarType> dtype = nullopt);
Tensor &sum_out(Tensor &out, const Tensor &self, optional<IntArrayRef> dims = nullopt, bool keepdim = false,
                optional<ScalarType> dtype = nullopt);

namespace detail {
template <class T> StableIValue from(const T &);
template <class T> T to(StableIValue);
} // namespace detail

} // namespace torch::stable
