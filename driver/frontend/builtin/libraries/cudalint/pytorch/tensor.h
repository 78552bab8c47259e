// The tensor.
#pragma once

#include "accessors.h"
#include "options.h"
#include <tuple>

namespace at {

class Tensor;
struct Generator;
using TensorList = ArrayRef<Tensor>;
using ITensorListRef = TensorList;
using TensorPair = std::tuple<Tensor, Tensor>;

namespace indexing {
constexpr nullopt_t None = nullopt;
constexpr struct EllipsisIndexType {
} Ellipsis{};
struct Slice {
    Slice(optional<int64_t> start = nullopt, optional<int64_t> stop = nullopt, optional<int64_t> step = nullopt);
};
struct TensorIndex {
    TensorIndex(nullopt_t);
    TensorIndex(EllipsisIndexType);
    TensorIndex(const char *ellipsis);
    TensorIndex(Slice);
    TensorIndex(Tensor);
    template <class Integer, class = std::enable_if_t<std::is_integral<Integer>::value>> TensorIndex(Integer);
};
} // namespace indexing

class TensorBase {
    void *__impl;

public:
    TensorBase();
    TensorBase(const TensorBase &);
    TensorBase(TensorBase &&) noexcept;
    TensorBase &operator=(const TensorBase &), &operator=(TensorBase &&) noexcept;
    ~TensorBase();

    int64_t size(int64_t dim) const, stride(int64_t dim) const, sym_size(int64_t dim) const,
        sym_stride(int64_t dim) const;
    IntArrayRef sizes() const, strides() const, sym_sizes() const, sym_strides() const;
    int64_t dim() const, ndimension() const, numel() const, sym_numel() const, element_size() const,
        storage_offset() const;
    size_t nbytes() const, itemsize() const, use_count() const;

    ScalarType scalar_type() const;
    caffe2::TypeMeta dtype() const;
    Device device() const;
    DeviceIndex get_device() const;
    Layout layout() const;
    TensorOptions options() const;
    MemoryFormat suggest_memory_format(bool exact = false) const;
    const Storage &storage() const;
    std::string toString() const;
    bool is_contiguous(MemoryFormat format = MemoryFormat::Contiguous) const;
    bool defined() const, has_storage() const, is_cuda() const, is_cpu() const, is_meta() const, is_xpu() const,
        is_mps() const, is_hip() const, is_sparse() const, is_sparse_csr() const, is_quantized() const,
        is_floating_point() const, is_complex() const, is_signed() const, is_non_overlapping_and_dense() const,
        is_leaf() const, is_view() const, requires_grad() const, is_same(const TensorBase &) const,
        is_alias_of(const TensorBase &) const;
    void reset();

    void *data_ptr() const, *mutable_data_ptr() const;
    const void *const_data_ptr() const;
    template <class T> T *data_ptr() const;
    template <class T> T *mutable_data_ptr() const;
    template <class T> const T *const_data_ptr() const;

    template <class T, size_t N> TensorAccessor<T, N> accessor() const;
    template <class T, size_t N, template <class> class PtrTraits = DefaultPtrTraits, class index_t = int64_t>
    GenericPackedTensorAccessor<T, N, PtrTraits, index_t> generic_packed_accessor() const;
    template <class T, size_t N, template <class> class PtrTraits = DefaultPtrTraits>
    PackedTensorAccessor32<T, N, PtrTraits> packed_accessor32() const;
    template <class T, size_t N, template <class> class PtrTraits = DefaultPtrTraits>
    PackedTensorAccessor64<T, N, PtrTraits> packed_accessor64() const;
};

class Tensor : public TensorBase {
public:
    Tensor();
    Tensor(const Tensor &);
    Tensor(Tensor &&) noexcept;
    explicit Tensor(const TensorBase &);
    Tensor &operator=(const Tensor &) &, &operator=(Tensor &&) & noexcept;
    // Assigning to a part, as in `t[0] = 1`, writes the elements.
    Tensor &operator=(const Tensor &) &&, &operator=(Tensor &&) &&, &operator=(const Scalar &) &&;
    ~Tensor();

    DeprecatedTypeProperties &type() const;
    template <class T> T *data() const;
    template <class T, size_t N, template <class> class PtrTraits = DefaultPtrTraits, class index_t = int64_t>
    GenericPackedTensorAccessor<T, N, PtrTraits, index_t> packed_accessor() const;
    template <class T> T item() const;
    Scalar item() const;
    bool is_pinned() const, is_same_size(const Tensor &) const, is_nonzero() const, is_variable() const;

    Tensor contiguous(MemoryFormat format = MemoryFormat::Contiguous) const;
    MaybeOwned<Tensor> expect_contiguous(MemoryFormat format = MemoryFormat::Contiguous) const;
    Tensor cpu() const, cuda() const, pin_memory() const, toType(ScalarType) const, type_as(const Tensor &) const;
    Tensor to(TensorOptions options = {}, bool non_blocking = false, bool copy = false,
              optional<MemoryFormat> format = nullopt) const;
    Tensor to(Device device, ScalarType dtype, bool non_blocking = false, bool copy = false,
              optional<MemoryFormat> format = nullopt) const;
    Tensor to(ScalarType dtype, bool non_blocking = false, bool copy = false,
              optional<MemoryFormat> format = nullopt) const;
    Tensor to(const Tensor &other, bool non_blocking = false, bool copy = false,
              optional<MemoryFormat> format = nullopt) const;
    Tensor to(caffe2::TypeMeta dtype, bool non_blocking = false, bool copy = false) const;
    Tensor to(Device device, caffe2::TypeMeta dtype, bool non_blocking = false, bool copy = false) const;

    Tensor new_empty(IntArrayRef size, TensorOptions options = {}) const;
    Tensor new_zeros(IntArrayRef size, TensorOptions options = {}) const;
    Tensor new_ones(IntArrayRef size, TensorOptions options = {}) const;
    Tensor new_full(IntArrayRef size, const Scalar &value, TensorOptions options = {}) const;
    Tensor new_empty_strided(IntArrayRef size, IntArrayRef stride, TensorOptions options = {}) const;

    Tensor view(IntArrayRef size) const, view(ScalarType dtype) const, view_as(const Tensor &) const;
    Tensor expand(IntArrayRef size, bool implicit = false) const, expand_as(const Tensor &) const;
    Tensor reshape_as(const Tensor &) const, repeat(IntArrayRef repeats) const, mT() const;
    Tensor unfold(int64_t dim, int64_t size, int64_t step) const;
    Tensor std(bool unbiased = true) const, where(const Tensor &condition, const Tensor &other) const;
    Tensor indices() const, values() const, _indices() const, _values() const, crow_indices() const,
        col_indices() const, coalesce() const, to_dense() const, to_sparse() const;
    int64_t _nnz() const;
    const Tensor &resize_(IntArrayRef size, optional<MemoryFormat> format = nullopt) const;
    const Tensor &resize_as_(const Tensor &other, optional<MemoryFormat> format = nullopt) const;
    Tensor &set_(const Tensor &source) const, &copy_(const Tensor &source, bool non_blocking = false) const;
    Tensor &zero_() const, &fill_(const Scalar &value) const, &fill_(const Tensor &value) const;
    Tensor &uniform_(double from = 0, double to = 1) const, &normal_(double mean = 0, double deviation = 1) const,
        &bernoulli_(double p = 0.5) const, &exponential_(double rate = 1) const, &random_() const,
        &random_(int64_t to) const, &random_(int64_t from, int64_t to) const;
    template <class Stream> void record_stream(Stream) const;
    void print() const;

    Tensor operator[](int64_t index) const, operator[](const Scalar &index) const,
                                            operator[](const Tensor &index) const;
    Tensor index(ArrayRef<indexing::TensorIndex>) const, index(std::initializer_list<indexing::TensorIndex>) const;
    Tensor &index_put_(ArrayRef<indexing::TensorIndex>, const Tensor &values, bool accumulate = false) const;
    Tensor &index_put_(ArrayRef<indexing::TensorIndex>, const Scalar &value) const;

    Tensor operator-() const, operator~() const;
    Tensor &operator+=(const Tensor &), &operator-=(const Tensor &), &operator*=(const Tensor &),
        &operator/=(const Tensor &);
    Tensor &operator+=(const Scalar &), &operator-=(const Scalar &), &operator*=(const Scalar &),
        &operator/=(const Scalar &);
    Tensor &operator&=(const Tensor &), &operator|=(const Tensor &), &operator^=(const Tensor &);

    Tensor data() const, variable_data() const, &mutable_grad() const;
    const Tensor &grad() const, &set_requires_grad(bool isOn) const, &requires_grad_(bool isOn = true) const;
    void backward(const Tensor &gradient = {}, optional<bool> retain_graph = nullopt, bool create_graph = false) const;

#define CUDALINT_QUERY(Result, name, ...) Result name(__VA_ARGS__) const
#define CUDALINT_COMPUTE(name, ...) Tensor name(__VA_ARGS__) const, &name##_(__VA_ARGS__) const
#include "operations.h"
};

} // namespace at
