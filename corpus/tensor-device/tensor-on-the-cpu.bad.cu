// shows: crash
// An operator does not ask where its tensor is, and gets one from the CPU.
// needs: pytorch
#include <ATen/ATen.h>
#include <ATen/cuda/CUDAContext.h>
#include <c10/cuda/CUDAGuard.h>
#include <map>
#include <string>

__global__ void doubleAll(float *values) { values[threadIdx.x] *= 2; }

void twice(const at::Tensor &x) {
    TORCH_CHECK_VALUE(x.is_contiguous(), "a wrong tensor");
    doubleAll<<<1, 256, 0, at::cuda::getCurrentCUDAStream()>>>(x.data_ptr<float>()); // expect: tensor-device
    C10_CUDA_CHECK(cudaGetLastError());
}

/// As Python would find it.
std::map<std::string, void (*)(const at::Tensor &)> operators = {{"twice", twice}};

int main() {
    at::Tensor x = at::ones({256}, at::kFloat);
    try {
        operators.at("twice")(x);
    } catch (const c10::ValueError &) {
        x = x.cuda();
        operators.at("twice")(x);
    }
    return x.cuda().sum().item<float>() != 512;
}
