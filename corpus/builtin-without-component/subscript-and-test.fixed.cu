// A built-in variable without a component as a subscript, in a test and as an argument.
#include <cstdio>

__device__ int twice(int v) { return 2 * v; }

__global__ void evens(int *out, int n) {
    if (threadIdx.x >= n) return;
    int value = twice(threadIdx.x);
    out[threadIdx.x] = value;
}

int main() {
    int out[20] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    evens<<<1, 32>>>(d_out, 20);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 20; ++i) wrong += out[i] != 2 * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
