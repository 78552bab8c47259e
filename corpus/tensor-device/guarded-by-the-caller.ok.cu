// The function that Python calls has the check and the guard for the one that launches.
// needs: pytorch
#include <ATen/ATen.h>
#include <ATen/cuda/CUDAContext.h>
#include <c10/cuda/CUDAGuard.h>

__global__ void doubleAll(float *values) { values[threadIdx.x] *= 2; }

static void launch(const at::Tensor &x) {
    doubleAll<<<1, 256, 0, at::cuda::getCurrentCUDAStream()>>>(x.data_ptr<float>());
    C10_CUDA_CHECK(cudaGetLastError());
}

void twice(const at::Tensor &x) {
    TORCH_CHECK(x.device().is_cuda() && x.is_contiguous());
    const at::cuda::OptionalCUDAGuard guard(at::device_of(x));
    launch(x);
}
