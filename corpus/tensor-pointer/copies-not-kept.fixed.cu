// Two contiguous copies end at once, so the second takes the memory of the first.
// needs: pytorch
#include <ATen/ATen.h>
#include <ATen/cuda/CUDAContext.h>

__global__ void subtract(const float *a, const float *b, float *out) {
    out[threadIdx.x] = a[threadIdx.x] - b[threadIdx.x];
}

int main() {
    const at::TensorOptions options = at::device(at::kCUDA).dtype(at::kFloat);
    const at::Tensor x = at::ones({16, 16}, options).t(), y = at::zeros({16, 16}, options).t();
    const at::Tensor out = at::empty({256}, options);
    const at::Tensor plainX = x.contiguous(), plainY = y.contiguous();
    const float *a = plainX.data_ptr<float>();
    const float *b = plainY.data_ptr<float>();
    subtract<<<1, 256, 0, at::cuda::getCurrentCUDAStream()>>>(a, b, out.data_ptr<float>());
    C10_CUDA_CHECK(cudaGetLastError());
    return out.sum().item<float>() != 256;
}
