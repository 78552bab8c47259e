// The current stream may be kept in a variable, and waiting for it alone stalls nothing else.
// needs: pytorch
#include <ATen/ATen.h>
#include <ATen/cuda/CUDAContext.h>
#include <c10/cuda/CUDAGuard.h>

__global__ void doubleAll(float *values) { values[threadIdx.x] *= 2; }

void twice(const at::Tensor &x) {
    TORCH_CHECK(x.is_cuda() && x.is_contiguous());
    const c10::cuda::CUDAGuard guard(x.device());
    const cudaStream_t stream = at::cuda::getCurrentCUDAStream().stream();
    doubleAll<<<1, 256, 0, stream>>>(x.data_ptr<float>());
    C10_CUDA_CHECK(cudaGetLastError());
    C10_CUDA_CHECK(cudaStreamSynchronize(stream));
}
