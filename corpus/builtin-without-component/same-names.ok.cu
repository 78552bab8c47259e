// Host variables and members of the project that are named like the built-in variables.
#include <cstdio>

struct Work {
    int blockIdx;
};

__global__ void number(int *out, Work work) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = i + work.blockIdx;
}

int main() {
    const int blockDim = 32, gridDim = 2;
    int out[gridDim * blockDim] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    number<<<gridDim, blockDim>>>(d_out, Work{7});
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 64; ++i) wrong += out[i] != i + 7;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
