// Bodies without parentheses that bind tighter than their neighbours, or stand alone.
#include <cstdio>

#define N 33 * 8
#define LAST N - 1
#define BACK -1

__global__ void reverse(int *out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < N) out[i] = LAST + i * BACK;
}

int main() {
    int out[N] = {}, *d_out;
    cudaMalloc(&d_out, N * sizeof(int));
    reverse<<<(N + 255) / 256, 256>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < N; ++i) wrong += out[i] != 263 - i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
