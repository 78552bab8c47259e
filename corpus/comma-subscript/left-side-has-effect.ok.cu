// The comma operator in a subscript, used on purpose for the effect of its left side.
#include <cassert>
#include <cstdio>

#define CHECKED(i, n) (assert((i) < (n)), (i))

__global__ void copyAndCount(const int *in, int *out, int n) {
    int i = threadIdx.x, reads = 0;
    int value = in[(++reads, i)];
    out[CHECKED(i, n)] = value + reads;
}

int main() {
    int in[32], *d_in;
    for (int i = 0; i < 32; ++i) in[i] = i;
    cudaMalloc(&d_in, sizeof(in));
    cudaMemcpy(d_in, in, sizeof(in), cudaMemcpyHostToDevice);
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    copyAndCount<<<1, 32>>>(d_in, d_out, 32);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    cudaFree(d_in);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i + 1;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
