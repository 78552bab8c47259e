// Host variables that device code uses only while compiling: their size, their type, a constant element.
#include <cstdio>

int history[8];
constexpr int weights[3] = {1, 5, 1};

__global__ void fill(int *out) {
    constexpr int middle = weights[1];
    decltype(history[0] + 0) length = sizeof(history) / sizeof(history[0]);
    out[threadIdx.x] = length + middle;
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    fill<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 13;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
