// A tensor of 32-bit counts is asked for 64-bit ones.
// needs: pytorch
#include <ATen/ATen.h>
#include <ATen/cuda/CUDAContext.h>

__global__ void number(int64_t *out) { out[threadIdx.x] = threadIdx.x; }

int main() {
    const at::Tensor counts = at::empty({32}, at::device(at::kCUDA).dtype(at::kLong));
    int64_t *first = counts.data_ptr<int64_t>();
    number<<<1, 32, 0, at::cuda::getCurrentCUDAStream()>>>(first);
    C10_CUDA_CHECK(cudaGetLastError());
    return counts.sum().item<int64_t>() != 31 * 32 / 2;
}
