// The same header in angle brackets, under a condition that holds for nvcc.
#include <cstdio>
#ifdef __CUDACC__
#  include <cuda_runtime.h>
#endif

__global__ void number(int *out) { out[blockIdx.x] = blockIdx.x; }

int main() {
    int out[8] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    number<<<8, 1>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 8; ++i) wrong += out[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
