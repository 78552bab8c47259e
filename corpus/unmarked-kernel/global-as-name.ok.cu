// The word global as the name of a namespace, a type and a variable.
#include <cstdio>

namespace global {
constexpr int count = 32;
}

namespace settings {
typedef int global;
global first() { return 5; }
} // namespace settings

__global__ void fill(int *out, int first) {
    int global = blockIdx.x * blockDim.x + threadIdx.x;
    out[global] = first + global;
}

int main() {
    int out[global::count] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    fill<<<1, global::count>>>(d_out, settings::first());
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i + 5;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
