// Helpers with no qualifier that use a built-in variable, an intrinsic and a device function.
#include <cstdio>

__device__ int twice(int v) { return 2 * v; }

__device__ int globalIndex() { return blockIdx.x * blockDim.x + threadIdx.x; }
__device__ int setBits(unsigned v) { return __popc(v); }
__device__ int odd(int v) { return twice(v) + 1; }

__global__ void fill(int *out) {
    int i = globalIndex();
    out[i] = odd(i) + setBits(7);
}

int main() {
    int out[64] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    fill<<<2, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 64; ++i) wrong += out[i] != 2 * i + 4;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
