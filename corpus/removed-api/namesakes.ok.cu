// The project's own fields, types and functions, named like removed ones.
#include <cstdio>

struct Processor {
    int clockRate, computeMode;
};

namespace legacy {
template <typename T> struct texture {
    T texel;
};
inline cudaError_t cudaThreadSynchronize() { return cudaDeviceSynchronize(); }
} // namespace legacy

__global__ void fill(int *out, legacy::texture<int> flat) { out[threadIdx.x] = flat.texel; }

int main() {
    Processor processor = {900, 1};
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    fill<<<1, 32>>>(d_out, {processor.clockRate + processor.computeMode});
    legacy::cudaThreadSynchronize();
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 901;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
