// The whole struct as a subscript.
#include <cstdio>

__global__ void mark(int *out) {
    out[threadIdx.x] = 1;
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    mark<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int value : out) wrong += value != 1;
    printf("%d wrong\n", wrong);
    return wrong != 0 || cudaGetLastError() != cudaSuccess;
}
