// A tensor may have any layout if the kernel gets its strides or an accessor.
// needs: pytorch
#include <ATen/ATen.h>
#include <ATen/cuda/CUDAContext.h>
#include <c10/cuda/CUDAGuard.h>

__global__ void gather(const float *in, int64_t stride, at::PackedTensorAccessor32<float, 2> out) {
    if (threadIdx.x < out.size(1)) out[0][threadIdx.x] = in[threadIdx.x * stride];
}

void fillFirstRow(const at::Tensor &values, const at::Tensor &out) {
    TORCH_CHECK(values.is_cuda() && out.is_cuda() && out.size(1) <= 256);
    const c10::cuda::CUDAGuard guard(values.device());
    gather<<<1, 256, 0, at::cuda::getCurrentCUDAStream()>>>(values.data_ptr<float>(), values.stride(0),
                                                             out.packed_accessor32<float, 2>());
    C10_CUDA_CHECK(cudaGetLastError());
}
