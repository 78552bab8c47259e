// Constants that end in a semicolon, used only where a statement ends, or never.
#include <cstdio>

#define COUNT 32;
#define GAIN 3;
#define LAST COUNT
#define UNUSED 7;

__device__ int gain() { return GAIN }

__global__ void scale(int *out) {
    int twice = 2 * GAIN;
    out[threadIdx.x] = threadIdx.x * gain() + twice;
}

int main() {
    const int n = LAST;
    int out[n] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    scale<<<1, n>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += out[i] != 3 * i + 6;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
