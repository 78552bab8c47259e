// The free functions and operators on tensors, and the checks of their properties.
#pragma once

#include "tensor.h"

namespace at {

#define CUDALINT_QUERY(Result, name, ...) Result name(const Tensor &self, ##__VA_ARGS__)
#define CUDALINT_COMPUTE(name, ...)                                                                                    \
    Tensor name(const Tensor &self, ##__VA_ARGS__), &name##_(Tensor &self, ##__VA_ARGS__),                             \
        &name##_out(Tensor &out, const Tensor &self, ##__VA_ARGS__)
#include "operations.h"

#define CUDALINT_OPERATOR(sign)                                                                                        \
    Tensor operator sign(const Tensor &, const Tensor &), operator sign(const Tensor &, const Scalar &),               \
                                                          operator sign(const Scalar &, const Tensor &)
CUDALINT_OPERATOR(+);
CUDALINT_OPERATOR(-);
CUDALINT_OPERATOR(*);
CUDALINT_OPERATOR(/);
CUDALINT_OPERATOR(%);
CUDALINT_OPERATOR(&);
CUDALINT_OPERATOR(|);
CUDALINT_OPERATOR(^);
CUDALINT_OPERATOR(==);
CUDALINT_OPERATOR(!=);
CUDALINT_OPERATOR(<);
CUDALINT_OPERATOR(<=);
CUDALINT_OPERATOR(>);
CUDALINT_OPERATOR(>=);
#undef CUDALINT_OPERATOR
std::ostream &operator<<(std::ostream &, const Tensor &);

int64_t numel(const Tensor &), size(const Tensor &, int64_t dim), stride(const Tensor &, int64_t dim);
bool is_floating_point(const Tensor &), is_complex(const Tensor &);
ScalarType result_type(const Tensor &, const Tensor &);
optional<Device> device_of(const Tensor &), device_of(const optional<Tensor> &), device_of(TensorList);

Tensor cat(const TensorList &tensors, int64_t dim = 0), concat(TensorList tensors, int64_t dim = 0),
    stack(TensorList tensors, int64_t dim = 0), hstack(TensorList), vstack(TensorList);
Tensor &cat_out(Tensor &out, const TensorList &tensors, int64_t dim = 0);
std::vector<Tensor> meshgrid(TensorList), meshgrid(TensorList, string_view indexing), broadcast_tensors(TensorList),
    where(const Tensor &condition);
Tensor where(const Tensor &condition, const Tensor &, const Tensor &),
    where(const Tensor &condition, const Tensor &, const Scalar &),
    where(const Tensor &condition, const Scalar &, const Tensor &),
    where(const Tensor &condition, const Scalar &, const Scalar &);
Tensor pow(const Scalar &base, const Tensor &exponent), einsum(string_view equation, TensorList tensors);
Tensor real(const Tensor &), imag(const Tensor &), view_as_real(const Tensor &), view_as_complex(const Tensor &);
Tensor searchsorted(const Tensor &sorted, const Tensor &values, bool out_int32 = false, bool right = false);
Tensor &zero_(Tensor &), &fill_(Tensor &, const Scalar &value);
std::tuple<Tensor &, Tensor &> sort_out(Tensor &values, Tensor &indices, const Tensor &self, int64_t dim = -1,
                                        bool descending = false),
    topk_out(Tensor &values, Tensor &indices, const Tensor &self, int64_t k, int64_t dim = -1, bool largest = true,
             bool sorted = true);
TensorPair _unique(const Tensor &, bool sorted = true, bool inverse = false);
std::tuple<Tensor, Tensor, Tensor> _unique2(const Tensor &, bool sorted = true, bool inverse = false,
                                            bool counts = false),
    unique_dim(const Tensor &, int64_t dim, bool sorted = true, bool inverse = false, bool counts = false),
    unique_consecutive(const Tensor &, bool inverse = false, bool counts = false, optional<int64_t> dim = nullopt);

Tensor silu(const Tensor &), gelu(const Tensor &, string_view approximate = "none"),
    leaky_relu(const Tensor &, const Scalar &slope = 0.01), dropout(const Tensor &, double p, bool train);
Tensor linear(const Tensor &input, const Tensor &weight, const optional<Tensor> &bias = {});
Tensor conv2d(const Tensor &input, const Tensor &weight, const optional<Tensor> &bias = {}, IntArrayRef stride = 1,
              IntArrayRef padding = 0, IntArrayRef dilation = 1, int64_t groups = 1);
Tensor layer_norm(const Tensor &input, IntArrayRef shape, const optional<Tensor> &weight = {},
                  const optional<Tensor> &bias = {}, double epsilon = 1e-5);
Tensor constant_pad_nd(const Tensor &, IntArrayRef pad, const Scalar &value = 0);
Tensor pad(const Tensor &, IntArrayRef pad, string_view mode = "constant", optional<double> value = nullopt);

struct TensorArg {
    const Tensor &tensor;
    const char *name;
    int pos;
    TensorArg(const Tensor &tensor, const char *name, int pos);
    const Tensor *operator->() const, &operator*() const;
};
using TensorGeometryArg = TensorArg;
using CheckedFrom = const char *;
void checkDim(CheckedFrom, const TensorArg &, int64_t dim),
    checkDimRange(CheckedFrom, const TensorArg &, int64_t first, int64_t end),
    checkNumel(CheckedFrom, const TensorArg &, int64_t numel);
void checkSize(CheckedFrom, const TensorArg &, IntArrayRef sizes),
    checkSize(CheckedFrom, const TensorArg &, int64_t dim, int64_t size);
void checkContiguous(CheckedFrom, const TensorArg &), checkDefined(CheckedFrom, const TensorArg &);
void checkScalarType(CheckedFrom, const TensorArg &, ScalarType),
    checkScalarTypes(CheckedFrom, const TensorArg &, ArrayRef<ScalarType>);
void checkDeviceType(CheckedFrom, TensorList, DeviceType), checkBackend(CheckedFrom, TensorList, Backend);
void checkAllContiguous(CheckedFrom, ArrayRef<TensorArg>), checkAllDefined(CheckedFrom, ArrayRef<TensorArg>);
#define CUDALINT_SAME(property)                                                                                        \
    void checkSame##property(CheckedFrom, const TensorArg &, const TensorArg &),                                       \
        checkAllSame##property(CheckedFrom, ArrayRef<TensorArg>)
CUDALINT_SAME(GPU);
CUDALINT_SAME(Type);
CUDALINT_SAME(Size);
CUDALINT_SAME(Numel);
CUDALINT_SAME(Dim);
#undef CUDALINT_SAME

template <class Body> void parallel_for(int64_t begin, int64_t end, int64_t grain, const Body &) {}
int get_num_threads(), get_thread_num();

} // namespace at

namespace torch::utils {
Tensor flatten_dense_tensors(TensorList);
std::vector<Tensor> unflatten_dense_tensors(const Tensor &flat, TensorList);
} // namespace torch::utils
