// shows: wrong-result
// A kernel copies a transposed tensor in the order of its memory.
// needs: pytorch
#include <ATen/ATen.h>
#include <ATen/cuda/CUDAContext.h>

__global__ void copyAll(const float *in, float *out) { out[threadIdx.x] = in[threadIdx.x]; }

int main() {
    const at::Tensor rows = at::rand({8, 32}, at::device(at::kCUDA).dtype(at::kFloat));
    const at::Tensor columns = rows.t();
    const at::Tensor out = at::empty({32, 8}, rows.options());
    copyAll<<<1, 256, 0, at::cuda::getCurrentCUDAStream()>>>( // expect: tensor-layout
        columns.data_ptr<float>(), out.data_ptr<float>());
    C10_CUDA_CHECK(cudaGetLastError());
    return !out.equal(columns);
}
