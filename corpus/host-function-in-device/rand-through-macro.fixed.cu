// The C library's random numbers in a kernel, through a macro.
#include <cstdio>
#include <cstdlib>

#define DIE(random) (1 + (random) % 6)

__global__ void roll(int *out) {
    out[threadIdx.x] = DIE(threadIdx.x * 2654435761u >> 16);
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    roll<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] < 1 || out[i] > 6;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
