// Each case of a dispatch asks for the type that it has found.
// needs: pytorch
#include <ATen/ATen.h>
#include <ATen/cuda/CUDAContext.h>

double firstOf(const at::Tensor &x) {
    const at::Tensor near = x.cpu();
    const at::Tensor place = at::zeros({1}, at::kLong);
    if (near.scalar_type() == at::kFloat) return near.data_ptr<float>()[*place.data_ptr<int64_t>()];
    const at::Tensor wide = near.to(at::kDouble);
    return wide.data_ptr<double>()[0];
}
