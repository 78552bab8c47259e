// The qualifier written with single underscores, on a declaration and on the definition.
#include <cstdio>

__global__ void number(int *out, int n);

int main() {
    int out[50] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    number<<<2, 32>>>(d_out, 50);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 50; ++i) wrong += out[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}

__global__ void number(int *out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) out[i] = i;
}
