// shows: wrong-result
// An operator on the default stream overtakes the work that fills its tensor on a side stream.
// needs: pytorch
#include <ATen/ATen.h>
#include <ATen/cuda/CUDAContext.h>
#include <c10/cuda/CUDAGuard.h>
#include <map>
#include <string>

__global__ void doubleAll(float *values) { values[threadIdx.x] *= 2; }

void twice(const at::Tensor &x) {
    TORCH_CHECK(x.is_cuda() && x.is_contiguous());
    const c10::cuda::CUDAGuard guard(x.device());
    doubleAll<<<1, 256>>>(x.data_ptr<float>()); // expect: tensor-stream
    C10_CUDA_CHECK(cudaGetLastError());
}

/// As Python would find it.
std::map<std::string, void (*)(const at::Tensor &)> operators = {{"twice", twice}};

int main() {
    const c10::cuda::CUDAStreamGuard side(at::cuda::getStreamFromPool());
    const at::Tensor x = at::zeros({256}, at::device(at::kCUDA).dtype(at::kFloat));
    const at::Tensor large = at::zeros({1 << 26}, x.options());
    int wrong = 0;
    for (int round = 0; round < 3; ++round) {
        for (int delay = 0; delay < 20; ++delay) large.add_(1);
        x.fill_(1);
        operators.at("twice")(x);
        wrong += x.sum().item<float>() != 512;
    }
    return wrong != 0;
}
