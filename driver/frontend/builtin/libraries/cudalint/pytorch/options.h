// Where a tensor lives and how it is laid out.
#pragma once

#include "scalar_types.h"

namespace c10 {

enum class DeviceType : int8_t {
    CPU,
    CUDA,
    MKLDNN,
    OPENGL,
    OPENCL,
    IDEEP,
    HIP,
    FPGA,
    MAIA,
    XLA,
    Vulkan,
    Metal,
    XPU,
    MPS,
    Meta,
    HPU,
    VE,
    Lazy,
    IPU,
    MTIA,
    PrivateUse1
};
constexpr DeviceType kCPU = DeviceType::CPU, kCUDA = DeviceType::CUDA, kHIP = DeviceType::HIP, kXLA = DeviceType::XLA,
                     kXPU = DeviceType::XPU, kMPS = DeviceType::MPS, kMeta = DeviceType::Meta,
                     kPrivateUse1 = DeviceType::PrivateUse1;
enum class Layout : int8_t { Strided, Sparse, SparseCsr, Mkldnn, SparseCsc, SparseBsr, SparseBsc, Jagged };
constexpr Layout kStrided = Layout::Strided, kSparse = Layout::Sparse, kSparseCsr = Layout::SparseCsr;
enum class MemoryFormat : int8_t { Contiguous, Preserve, ChannelsLast, ChannelsLast3d };
enum class Backend { CPU, CUDA };
enum class DispatchKey : uint16_t {
    Undefined,
    CPU,
    CUDA,
    Meta,
    Autograd,
    AutogradCPU,
    AutogradCUDA,
    Autocast,
    AutocastCPU,
    AutocastCUDA,
    CompositeImplicitAutograd,
    CompositeExplicitAutograd
};

using DeviceIndex = int8_t;
struct Device {
    using Type = DeviceType;
    Device(DeviceType type, DeviceIndex index = -1);
    Device(const std::string &name);
    DeviceType type() const;
    DeviceIndex index() const;
    void set_index(DeviceIndex index);
    bool has_index() const, is_cuda() const, is_cpu() const, is_meta() const, is_xpu() const, is_mps() const,
        is_hip() const, is_privateuseone() const;
    bool operator==(const Device &) const, operator!=(const Device &) const;
    std::string str() const;

private:
    DeviceType __type;
    DeviceIndex __index;
};

struct TensorOptions {
    TensorOptions();
    TensorOptions(ScalarType dtype);
    TensorOptions(caffe2::TypeMeta dtype);
    TensorOptions(Layout layout);
    TensorOptions(MemoryFormat format);
    template <class... A, class = std::enable_if_t<std::is_constructible<Device, A &&...>::value>>
    TensorOptions(A &&...device);

    TensorOptions device(optional<Device> device) const;
    template <class... A> TensorOptions device(A &&...device) const;
    TensorOptions device_index(DeviceIndex index) const;
    TensorOptions dtype(optional<caffe2::TypeMeta> dtype) const, dtype(optional<ScalarType> dtype) const;
    template <class T> TensorOptions &dtype();
    TensorOptions layout(optional<Layout> layout) const, memory_format(optional<MemoryFormat> format) const;
    TensorOptions requires_grad(optional<bool> isOn) const, pinned_memory(optional<bool> isOn) const;

    Device device() const;
    DeviceIndex device_index() const;
    caffe2::TypeMeta dtype() const;
    Layout layout() const;
    Backend backend() const;
    bool requires_grad() const, pinned_memory() const, has_device() const, has_dtype() const, is_sparse() const,
        type_equal(const TensorOptions &) const;

private:
    Device __device;
    caffe2::TypeMeta __dtype;
    Layout __layout;
    MemoryFormat __format;
    uint8_t __flags;
};
TensorOptions dtype(caffe2::TypeMeta dtype), dtype(ScalarType dtype), device(Device device),
    device_index(DeviceIndex index), layout(Layout layout), memory_format(MemoryFormat format),
    requires_grad(bool isOn = true);
template <class T> TensorOptions dtype();

std::ostream &operator<<(std::ostream &, DeviceType), &operator<<(std::ostream &, const Device &),
    &operator<<(std::ostream &, Layout), &operator<<(std::ostream &, MemoryFormat),
    &operator<<(std::ostream &, const TensorOptions &);

using DeleterFnPtr = void (*)(void *);
class DataPtr {
    void *__state[4];

public:
    DataPtr();
    DataPtr(void *data, Device device);
    DataPtr(void *data, void *context, DeleterFnPtr deleter, Device device);
    DataPtr(DataPtr &&);
    DataPtr &operator=(DataPtr &&);
    ~DataPtr();
    void *get() const, *mutable_get(), clear();
    Device device() const;
    operator bool() const;
};
struct Allocator {
    virtual ~Allocator();
    virtual DataPtr allocate(size_t bytes);
    void *raw_allocate(size_t bytes), raw_deallocate(void *);
};
class Storage {
    void *__impl;

public:
    ~Storage();
    size_t nbytes() const, use_count() const;
    const void *data() const;
    void *mutable_data() const;
    const DataPtr &data_ptr() const;
    Device device() const;
    bool is_alias_of(const Storage &) const;
};

} // namespace c10

namespace at {
// What `Tensor::type` returns.
struct DeprecatedTypeProperties {
    bool is_cuda() const, is_sparse() const;
    ScalarType scalarType() const;
    caffe2::TypeMeta typeMeta() const;
    Backend backend() const;
    DeviceType device_type() const;
    Layout layout() const;
    std::string toString() const;
    DeprecatedTypeProperties &toScalarType(ScalarType) const, &toBackend(Backend) const, &cpu() const, &cuda() const;
    TensorOptions options(int16_t device_index = -1) const;
    operator TensorOptions() const;
    // For the dispatch macros.
    explicit operator ScalarType() const;
    bool operator==(const DeprecatedTypeProperties &) const, operator!=(const DeprecatedTypeProperties &) const;
};
using Type = DeprecatedTypeProperties;
DeprecatedTypeProperties &CPU(ScalarType), &CUDA(ScalarType);
std::ostream &operator<<(std::ostream &, const DeprecatedTypeProperties &);
} // namespace at
