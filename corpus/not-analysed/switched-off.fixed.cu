// The CUDA code is switched on.
#include <cstdio>

__global__ void square(int *out) { out[threadIdx.x] = threadIdx.x * threadIdx.x; }

int main() {
    int out[32] = {};
    int *d_out;
    cudaMalloc(&d_out, sizeof(out));
    square<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i * i;
    printf("%d wrong\n", wrong);
    return wrong != 0;
}
