// Removed names that the project defines as their replacements.
#include <cstdio>

#define cudaThreadSynchronize cudaDeviceSynchronize
#define __shfl_xor(v, mask) __shfl_xor_sync(0xffffffffu, v, mask)

__global__ void swapPairs(int *out) {
    int lane = threadIdx.x;
    out[lane] = __shfl_xor(lane, 1);
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    swapPairs<<<1, 32>>>(d_out);
    cudaThreadSynchronize();
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != (i ^ 1);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
