// A constexpr host function whose result reaches a kernel as a constant, and a host overload of a device function.
#include <cstdio>

constexpr int square(int v) { return v * v; }
constexpr int area = square(4);

double scaled(double v) { return v * area; }
__device__ int scaled(int v) { return v * area; }

template <int First> __global__ void fill(int *out) {
    int i = threadIdx.x;
    out[i] = First + scaled(i);
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    fill<square(3)><<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 9 + scaled(1.0 * i);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
