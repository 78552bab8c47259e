// A copy lives until its statement ends, and a contiguous tensor needs no copy.
// needs: pytorch
#include <ATen/ATen.h>
#include <ATen/cuda/CUDAContext.h>
#include <c10/cuda/CUDAGuard.h>

__global__ void subtract(const float *a, const float *b, float *out) {
    out[threadIdx.x] = a[threadIdx.x] - b[threadIdx.x];
}

static void launch(const float *a, const float *b, float *out) {
    subtract<<<1, 256, 0, at::cuda::getCurrentCUDAStream()>>>(a, b, out);
    C10_CUDA_CHECK(cudaGetLastError());
}

at::Tensor difference(const at::Tensor &x, const at::Tensor &y) {
    TORCH_CHECK(x.is_cuda() && y.is_cuda() && x.is_contiguous());
    const c10::cuda::CUDAGuard guard(x.device());
    const float *a = x.contiguous().data_ptr<float>();
    const at::Tensor out = at::empty({256}, x.options());
    launch(a, y.contiguous().data_ptr<float>(), out.data_ptr<float>());
    return out;
}
