// Constexpr library functions in a kernel, with the flag that allows them.
// nvcc: --expt-relaxed-constexpr
#include <algorithm>
#include <cstdio>
#include <limits>

__global__ void fill(int *out) {
    int i = threadIdx.x;
    out[i] = std::min(std::max(i, 5), std::numeric_limits<int>::max());
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    fill<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != std::max(i, 5);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
